#include "core/model/compiler.h"

#include <algorithm>

namespace core {

const Gcc* BuildTools::gccOf(const Nvcc& nvcc) const {
    for (const std::optional<Gcc>* gcc : {&namedGcc, &nvcc.ownGcc, &usualGcc})
        if (gcc->has_value())
            return &**gcc;
    return nullptr;
}

bool FailedBuild::showsAny(const std::vector<Sign>& some) const {
    return std::ranges::any_of(some, [&](Sign sign) { return signs.contains(sign); });
}

} // namespace core

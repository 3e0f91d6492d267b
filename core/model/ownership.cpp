#include "core/model/ownership.h"

#include "core/base/ranges.h"

#include <array>

namespace core {

QString nameOf(Manager manager) {
    return std::array{"manual", "cudnn-setup", "dpkg", "rpm", "pacman", "pip", "conda"}.at(
        static_cast<size_t>(manager));
}

Ownership Owners::of(const Path& file) const {
    const auto found = files.find(file);
    return found == files.end() ? Ownership{} : found->second;
}

bool Owners::hasOursIn(const Path& folder) const {
    return std::ranges::any_of(files, [&](const auto& entry) {
        return entry.second.manager == Manager::CudnnSetup && entry.first.parent_path() == folder;
    });
}

} // namespace core

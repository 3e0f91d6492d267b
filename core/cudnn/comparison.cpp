#include "core/cudnn/comparison.h"

namespace core {

Standing compare(const Build& copy, const Build& wanted) {
    if (copy.cudaMajor && wanted.cudaMajor && copy.cudaMajor != wanted.cudaMajor)
        return Standing::OtherCuda;
    if (!copy.version || !wanted.version || copy.version == wanted.version)
        return Standing::Same;
    return copy.version < wanted.version ? Standing::Older : Standing::Newer;
}

Standing compare(const Installation* copy, const Build& wanted) {
    if (copy == nullptr || !copy->isIntact())
        return Standing::Broken;
    return compare(copy->build(), wanted);
}

bool isSameBuild(const ResolvedLibrary& a, const ResolvedLibrary& b) {
    if (!a.version || !b.version)
        return a.folder() == b.folder();
    return compare(a.build(), b.build()) == Standing::Same;
}

bool suits(const Build& build, const Need& need) {
    const bool isOtherMajor = build.version && build.version->major() != need.major;
    return !isOtherMajor && !isWorse(compare(build, {need.least, need.cudaMajor}));
}

bool suits(const Installation& copy, const Need& need) {
    return copy.major == need.major && copy.isIntact() && suits(copy.build(), need);
}

} // namespace core

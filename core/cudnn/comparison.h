#pragma once

// The one comparison of copies. Whoever asks "may this copy stand in for that one?" asks here.

#include "core/model/program.h"

namespace core {

/// How a copy stands to the build that is wanted, from the worst to the best.
enum class Standing { Broken, OtherCuda, Older, Same, Newer };

/// What either side does not know counts as the same.
Standing compare(const Build& copy, const Build& wanted);
/// A null copy stands for a file that answers to cuDNN's name, but belongs to no copy.
Standing compare(const Installation* copy, const Build& wanted);

/// Libraries that do not tell their release are the same only if they lie in one folder.
bool isSameBuild(const ResolvedLibrary& a, const ResolvedLibrary& b);

inline bool isWorse(Standing standing) {
    return standing < Standing::Same;
}

/// Whether a whole copy of that build would do for a framework or program.
bool suits(const Build& build, const Need& need);
bool suits(const Installation& copy, const Need& need);

} // namespace core

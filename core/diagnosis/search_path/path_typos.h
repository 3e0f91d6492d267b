#pragma once

// Recognises entries of a search path that were mistyped.

#include "core/diagnosis/rule.h"

namespace core {

/// A folder that a start-up line may rightly name.
struct WantedFolder {
    Path real;
    Path spelling;             ///< How we would write it.
    std::vector<Path> aliases; ///< How else people rightly do.
    bool isToolkits = false;
};

/// The selected toolkit's libraries, and the main copy's.
std::vector<WantedFolder> wantedFolders(const Machine& machine);

/// Whether an entry that is not the folder was surely meant to be: /usr/local/cuda/lib, /usr/local/cdua/lib64, or
/// $CUDA_HOME/lib64 with no CUDA_HOME.
bool isNearMiss(const PathLine::Entry& entry, const WantedFolder& wanted);

} // namespace core

#pragma once

// What can be wrong with one nvcc, for one build.

#include "core/diagnosis/compiler/build.h"

namespace core {

/// Without cures. The one that a failed build shows comes first, and otherwise the gravest.
Findings faultsOfNvcc(const Nvcc& nvcc, const BuildInQuestion& build, const Machine& machine);

/// Whether the gcc that it would run is absent or too new.
bool lacksItsGcc(const Nvcc& nvcc, const BuildTools& tools);

} // namespace core

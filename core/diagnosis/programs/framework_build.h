#pragma once

// Can this build of a framework use this machine's GPU, whatever libraries it gets?

#include "core/cudnn/builds.h"
#include "core/diagnosis/rule.h"

namespace core {

/// Why no build of it can be had for these GPUs and this driver, and what to do instead.
Error lackOfBuild(const Framework& framework, const Machine& machine);
/// Whether the indexes may have one that suits at least the strongest GPU.
bool mayHaveBuild(const Framework& framework, const Driver& driver);

} // namespace core

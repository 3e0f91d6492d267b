#pragma once

// Can this build of a framework use this machine's GPU, whatever libraries it gets?

#include "core/cudnn/builds.h"
#include "core/diagnosis/rule.h"

namespace core {

/// A finding about that run's framework, with another build as its cure if there may be one.
Finding wrongBuild(const QString& summary, const Run& run);
/// Why no build of it can be had for these GPUs and this driver, and what to do instead.
Error lackOfBuild(const Framework& framework, const Machine& machine);
/// Whether the indexes may have one that suits at least the strongest GPU.
bool mayHaveBuild(const Framework& framework, const Machine& machine);

} // namespace core

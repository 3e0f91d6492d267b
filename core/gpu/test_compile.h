#pragma once

#include "core/gpu/gpu_run.h"

namespace core {

/// Compiles, links and runs a small program against the cuDNN that a run has loaded, with the nvcc that a build would
/// get. Without one it does nothing.
void testCompiling(const Machine& machine, const GpuRequest& request, GpuRun& run, const Monitor& monitor);

} // namespace core

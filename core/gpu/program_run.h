#pragma once

// The share of a verification that is about one environment or program.

#include "core/gpu/gpu_run.h"
#include "core/scan/probe_client.h"

namespace core {

/// Holds the program to what a check finds, and imports each of its frameworks for real. Gives the way to run the probe
/// on the very files that it got, or nothing if it uses no cuDNN.
Expected<std::optional<ProbeRun>> loadProgram(Machine& machine, const GpuRequest& request, GpuRun& run,
                                              const Monitor& monitor);

/// Has each framework convolve on the GPU, unless the probe found that none can be used.
void testFrameworks(const Machine& machine, const GpuRequest& request, GpuRun& run, const Monitor& monitor);

/// For a program that has loaded and uses no cuDNN, its frameworks' own tests are the only ones.
void testWithoutCudnn(const Machine& machine, const GpuRequest& request, GpuRun& run, const Monitor& monitor);

} // namespace core

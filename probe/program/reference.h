#pragma once

// Checks the GPU's results against the CPU's.

#include "probe/program/configuration.h"

namespace probe {

/// The largest difference from the same work done in float64 on the CPU, as a share of that result's RMS, so that all
/// zeros scores at least 1. NaN if any value at all is not finite. A large result is compared at sampled places.
double relativeError(const Configuration& configuration, Pass pass, const std::vector<std::byte>& result);

/// Leaves room for Winograd and FFT, which round more than a direct sum does.
double toleranceOf(Precision precision);

} // namespace probe

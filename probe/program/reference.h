#pragma once

#include "probe/program/numbers.h"

namespace probe {

/// One layer in one precision and memory layout.
struct Configuration {
    Layer layer;
    Precision precision = Precision::Fp32;
    bool channelsLast = false;
};

/// A pass reads two of these and computes the third, or its gradient.
struct Operands {
    RandomTensor input, filter, output;

    explicit Operands(const Configuration& configuration);
};

/// The largest difference from a float64 convolution on the CPU, as a share of that convolution's RMS, so that all
/// zeros scores at least 1. NaN if any value at all is not finite. A large result is compared at sampled places.
double relativeError(const Configuration& configuration, Pass pass, const Operands& operands,
                     const std::vector<std::byte>& result);

/// Leaves room for Winograd and FFT, which round more than a direct sum does.
double toleranceOf(Precision precision);

} // namespace probe

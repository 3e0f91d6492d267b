#pragma once

// The tensors of one computation.

#include "probe/workload.h"

namespace probe {

/// A convolution has the first three: a pass reads two, and computes the third or its gradient. Attention computes its
/// output from the last three.
enum class Role { Input, Filter, Output, Queries, Keys, Values };

/// Outer, channels, rows and columns, whatever their order in memory.
using Extents = std::array<int, 4>;

size_t bytesPerValue(Precision precision);

/// The tensor that a pass writes.
Role resultOf(Pass pass);

/// One layer in one precision and memory layout.
struct Configuration {
    Layer layer;
    Precision precision = Precision::Fp32;
    bool channelsLast = false;

    /// The tensors that some pass reads.
    std::vector<Role> operands() const;
    Extents extentsOf(Role role) const;
    Extents stridesOf(Extents size) const;
    std::int64_t countOf(Role role) const;
    size_t bytesOf(Role role) const;
    size_t largestResultBytes() const;

    /// Gives the scores of our random inputs a spread of 1, as a trained model's roughly have. With the usual 1/√width
    /// every token would weigh the same, and wrong keys would hardly show.
    float attentionScale() const;
    /// "3×3, forward, fp16".
    std::string title(Pass pass) const;
};

} // namespace probe

#pragma once

// Test data in each floating-point precision.

#include "probe/program/configuration.h"

#include <cstddef>

namespace probe {

/// The value at `index` of a tensor stored in that precision.
float valueAt(const std::vector<std::byte>& tensor, size_t index, Precision precision);
bool isAllFinite(const std::vector<std::byte>& tensor, Precision precision);

/// Random values in [-0.5, 0.5), each exact in the given precision. Each is worked out from its index, so the tensor
/// takes no memory and never repeats: a sum of N products then grows as √N, and stays within FP16 at any size.
class RandomTensor {
public:
    RandomTensor(Precision precision, Role role);

    double operator[](std::int64_t index) const;
    /// A stretch of it, as the device stores it.
    std::vector<std::byte> bytes(std::int64_t first, std::int64_t count) const;

private:
    /// The value's bits as a float.
    std::uint32_t bitsAt(std::int64_t index) const;

    Precision m_precision;
    std::uint64_t m_seed;
    std::uint32_t m_bitsKept;
};

} // namespace probe

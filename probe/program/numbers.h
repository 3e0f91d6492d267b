#pragma once

#include "probe/workload.h"

#include <cstddef>

namespace probe {

size_t bytesPerValue(Precision precision);

/// The value at `index` of a tensor stored in that precision.
float valueAt(const std::vector<std::byte>& tensor, size_t index, Precision precision);
bool isAllFinite(const std::vector<std::byte>& tensor, Precision precision);

/// Random values in (-1, 1), each exact in the given precision. They repeat with a long prime period, so that a large
/// tensor costs little to make and no two of its rows are alike.
class RandomTensor {
public:
    RandomTensor(std::int64_t count, Precision precision, unsigned seed);

    double operator[](std::int64_t index) const { return m_values[static_cast<size_t>(index) % period]; }
    /// One period, as the device stores it.
    const std::vector<std::byte>& bytes() const { return m_bytes; }

private:
    static constexpr size_t period = 262'139;

    std::vector<float> m_values;
    std::vector<std::byte> m_bytes;
};

} // namespace probe

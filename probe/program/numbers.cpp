#include "probe/program/numbers.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <random>

namespace probe {
namespace {

template <class Word>
Word wordAt(const std::vector<std::byte>& tensor, size_t index) {
    Word word = 0;
    std::memcpy(&word, tensor.data() + index * sizeof word, sizeof word);
    return word;
}

template <class Word>
void append(std::vector<std::byte>& tensor, Word word) {
    const auto bytes = std::bit_cast<std::array<std::byte, sizeof word>>(word);
    for (const std::byte byte : bytes)
        tensor.push_back(byte);
}

template <class Word>
bool hasNoFullExponent(const std::vector<std::byte>& tensor, Word exponent) {
    bool finite = true;
    for (size_t index = 0; index < tensor.size() / sizeof(Word); ++index)
        finite &= (wordAt<Word>(tensor, index) & exponent) != exponent;
    return finite;
}

float fromHalf(std::uint16_t half) {
    const int exponent = (half >> 10) & 31;
    const auto fraction = static_cast<float>(half & 1023);
    const float magnitude =
        exponent == 31 ? NAN : std::ldexp(exponent == 0 ? fraction : fraction + 1024, std::max(exponent, 1) - 25);
    return (half & 0x8000) != 0 ? -magnitude : magnitude;
}

/// Drops the bits that do not fit. Only for magnitudes below 1; those too small to be normal become zero.
std::uint16_t toHalf(std::uint32_t single) {
    const int exponent = static_cast<int>((single >> 23) & 255) - 127 + 15;
    if (exponent <= 0)
        return 0;
    return static_cast<std::uint16_t>(((single >> 16) & 0x8000) | static_cast<unsigned>(exponent) << 10 |
                                      ((single >> 13) & 1023));
}

} // namespace

size_t bytesPerValue(Precision precision) {
    return precision == Precision::Fp16 || precision == Precision::Bf16 ? 2 : 4;
}

float valueAt(const std::vector<std::byte>& tensor, size_t index, Precision precision) {
    if (precision == Precision::Fp16)
        return fromHalf(wordAt<std::uint16_t>(tensor, index));
    if (precision == Precision::Bf16)
        return std::bit_cast<float>(std::uint32_t{wordAt<std::uint16_t>(tensor, index)} << 16);
    return wordAt<float>(tensor, index);
}

bool isAllFinite(const std::vector<std::byte>& tensor, Precision precision) {
    if (bytesPerValue(precision) == 4)
        return hasNoFullExponent<std::uint32_t>(tensor, 0x7f800000);
    return hasNoFullExponent<std::uint16_t>(tensor, precision == Precision::Fp16 ? 0x7c00 : 0x7f80);
}

RandomTensor::RandomTensor(std::int64_t count, Precision precision, unsigned seed) {
    std::mt19937 generator(seed);
    std::uniform_real_distribution<float> uniform(-1, 1);
    for (size_t index = 0; index < std::min(period, static_cast<size_t>(count)); ++index) {
        const auto single = std::bit_cast<std::uint32_t>(uniform(generator));
        if (precision == Precision::Fp16)
            append(m_bytes, toHalf(single));
        else if (precision == Precision::Bf16)
            append(m_bytes, static_cast<std::uint16_t>(single >> 16));
        else
            append(m_bytes, precision == Precision::Tf32 ? single & 0xffffe000 : single);
        // Read back, so that the reference sees exactly what the device does.
        m_values.push_back(valueAt(m_bytes, index, precision));
    }
}

} // namespace probe

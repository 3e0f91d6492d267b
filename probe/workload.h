#pragma once

// What the probe measures. Both the probe and its client use this, so it needs only the standard library.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace probe {

enum class Precision { Fp32, Tf32, Fp16, Bf16 };
enum class Pass { Forward, BackwardData, BackwardFilter };

inline constexpr std::array allPrecisions{Precision::Fp32, Precision::Tf32, Precision::Fp16, Precision::Bf16};
inline constexpr std::array allPasses{Pass::Forward, Pass::BackwardData, Pass::BackwardFilter};

/// As they appear in JSON and CSV.
const char* nameOf(Precision precision);
const char* nameOf(Pass pass);

/// One convolution: n images of c×h×w, and k filters of r×s.
struct Layer {
    std::string name;
    int n = 32, c = 0, h = 0, w = 0, k = 0, r = 3, s = 0, stride = 1, pad = -1, groups = 1;

    int outHeight() const { return (h + 2 * pad - r) / stride + 1; }
    int outWidth() const { return (w + 2 * pad - s) / stride + 1; }
    std::int64_t inputCount() const { return std::int64_t{n} * c * h * w; }
    std::int64_t filterCount() const { return std::int64_t{k} * (c / groups) * r * s; }
    std::int64_t outputCount() const { return std::int64_t{n} * k * outHeight() * outWidth(); }
    /// Floating-point operations of a direct convolution, the same for each pass.
    double operations() const;

    /// The form that `parseLayer` reads, without the name.
    std::string shape() const;
};

struct LayerError {
    enum class Kind { Syntax, Missing, Groups, FilterTooLarge, TooLarge };
    Kind kind = Kind::Syntax;
    std::string subject;
};

/// Reads "c=64,h=56,k=64". By default n=32, w=h, r=3, s=r, stride=1, pad=r/2 and groups=1.
std::optional<Layer> parseLayer(std::string_view text, LayerError& error);

std::vector<Layer> benchmarkLayers();
/// The benchmark's short form.
std::vector<Layer> quickLayers();
/// Small enough that every output is compared, and uneven, so that swapped dimensions show.
std::vector<Layer> verificationLayers();

} // namespace probe

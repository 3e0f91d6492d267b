#pragma once

// Sums up a benchmark in one figure.

#include "core/gpu/figures.h"

namespace core {

/// A benchmark's answer to "is my card healthy?": its fastest dense convolution, against the card's peak.
struct Headline {
    enum class Health { Good, Doubtful, Unknown };

    double tflops = 0;
    Precision precision = Precision::Fp32;
    std::optional<double> share;
    Health health = Health::Unknown;
    QString sentence;

    /// "612 TFLOP/s in FP16, 62% of this card's peak"
    QString figure() const;
};

/// Nothing for a run that failed, was cut short, or has no speed.
std::optional<Headline> headlineOf(const GpuRun& run);
/// Whose cuDNN was measured, as a sentence; empty if the run does not say.
QString subjectOf(const GpuRun& run);

} // namespace core

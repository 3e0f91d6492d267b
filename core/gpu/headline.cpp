#include "core/gpu/headline.h"

#include "core/gpu/peaks.h"

#include <cmath>

namespace core {
namespace {

/// A rule of thumb that leaves room: large convolutions are expected to reach half of a sheet's peak or more.
constexpr double healthyShare = 1.0 / 3;

/// Only a dense convolution of this many operations can fill a large GPU. VGG's layers have 59 billion.
bool fillsTheGpu(const Measurement& measurement) {
    constexpr double enoughOperations = 20e9;
    probe::LayerError ignored;
    const std::optional<probe::Layer> layer = probe::parseLayer(measurement.shape.toStdString(), ignored);
    return layer && layer->operation == probe::Operation::Convolution && layer->groups == 1 &&
           layer->operations() >= enoughOperations && !measurement.isLaunchBound;
}

/// The best in FP16, unless only the card's FP32 peak is known; and before either, one that fills the GPU.
const Measurement* leadingMeasurement(const GpuRun& run) {
    const bool knowsTensorCores = run.gpu && peakTflops(*run.gpu, Precision::Fp16);
    const Precision wanted = knowsTensorCores ? Precision::Fp16 : Precision::Fp32;
    const auto rank = [&](const Measurement& one) {
        return std::tuple(one.tflops.has_value(), fillsTheGpu(one), one.precision == wanted, one.tflops);
    };
    const auto best = std::ranges::max_element(run.measurements, {}, rank);
    return best != run.measurements.end() && best->tflops ? &*best : nullptr;
}

QString whySlow(const GpuRun& run) {
    if (run.otherLoadPercent > busyPercent)
        return Text::tr("That is slow, but another program was using the card: try again when it is idle.");
    if (std::ranges::any_of(run.measurements, std::mem_fn(&Measurement::wasThrottled)))
        return Text::tr("That is slow, and the card was holding itself back: check its cooling and power supply.");
    return Text::tr("That is slower than this card should be: check its power limit and clocks with nvidia-smi.");
}

} // namespace

QString Headline::figure() const {
    if (!share)
        return phrase(Text::tr("%1 TFLOP/s in %2"), figureText(tflops), titleOf(precision));
    return phrase(Text::tr("%1 TFLOP/s in %2, %3% of this card's peak"), figureText(tflops), titleOf(precision),
                  std::lround(*share * 100));
}

std::optional<Headline> headlineOf(const GpuRun& run) {
    const Measurement* best = run.outcome == GpuOutcome::Passed ? leadingMeasurement(run) : nullptr;
    if (best == nullptr)
        return std::nullopt;
    Headline headline{.tflops = *best->tflops, .precision = best->precision, .share = shareOfPeak(run, *best)};
    if (isMeasuredAnotherWay(run)) {
        headline.sentence = Text::tr("This run was measured another way, which can time the CPU: run the benchmark "
                                     "again to judge the card.");
    } else if (std::ranges::any_of(run.measurements, [](const Measurement& one) { return one.rejected > 0; })) {
        headline.health = Headline::Health::Doubtful;
        headline.sentence = Text::tr("Some kernels failed or gave wrong results on this card: run the benchmark again, "
                                     "and suspect the card if other layers are hit.");
    } else if (!fillsTheGpu(*best)) {
        headline.sentence = Text::tr("These layers do not keep a GPU busy enough to judge the card by.");
    } else if (!headline.share) {
        headline.sentence =
            Text::tr("Its results are right. This card's peak is not known, so its speed is not judged.");
    } else if (headline.share >= healthyShare &&
               std::ranges::any_of(run.measurements, std::mem_fn(&Measurement::wasThrottled))) {
        headline.health = Headline::Health::Doubtful;
        headline.sentence =
            Text::tr("The card works, but was holding itself back: check its cooling and power supply.");
    } else if (headline.share >= healthyShare) {
        headline.health = Headline::Health::Good;
        headline.sentence = Text::tr("The card looks healthy: its results are right, and its speed is as expected.");
    } else {
        headline.health = Headline::Health::Doubtful;
        headline.sentence = whySlow(run);
    }
    return headline;
}

QString subjectOf(const GpuRun& run) {
    if (!run.environment.empty())
        return phrase(Text::tr("Measured with the cuDNN that %1 gets."), run.environment);
    const Path* library =
        findIf(run.mapped, [](const Path& file) { return file.filename().native().starts_with("libcudnn.so"); });
    return library != nullptr ? phrase(Text::tr("Measured with the cuDNN in %1."), library->parent_path()) : QString();
}

} // namespace core

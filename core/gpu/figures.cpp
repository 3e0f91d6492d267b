#include "core/gpu/figures.h"

#include "core/gpu/peaks.h"

#include <QHash>
#include <QLocale>

#include <cmath>

namespace core {
namespace {

std::optional<double> geometricMean(const GpuRun& run,
                                    const std::function<std::optional<double>(const Measurement&)>& ratioOf) {
    double logarithms = 0;
    int count = 0;
    for (const Measurement& one : run.measurements) {
        if (const auto ratio = ratioOf(one)) {
            logarithms += std::log(*ratio);
            ++count;
        }
    }
    return count > 0 ? std::optional(std::exp(logarithms / count)) : std::nullopt;
}

std::optional<double> speedRatio(const Measurement& one, const Measurement* other) {
    if (other == nullptr || !one.tflops || !(other->tflops > 0) || one.shape != other->shape)
        return std::nullopt;
    if (one.isLaunchBound || other->isLaunchBound)
        return std::nullopt;
    return *one.tflops / *other->tflops;
}

/// An error of 2e-06 of a typical value leaves five. A float has no more than seven.
int correctDigits(double error) {
    constexpr double leastError = 0.9e-7;
    return std::max(1, static_cast<int>(-std::log10(std::max(error, leastError))));
}

/// A folder such as .venv is known by the project that holds it.
QString shortNameOf(const Path& environment) {
    const bool isCommonName = environment.filename().native().ends_with("venv") || environment.filename() == "env";
    return toText(isCommonName ? environment.parent_path().filename() / environment.filename()
                               : environment.filename());
}

} // namespace

const Measurement* measurementOf(const GpuRun& run, const QString& layer, Pass pass, Precision precision) {
    return findIf(run.measurements, [&](const Measurement& one) {
        return one.layer == layer && one.pass == pass && one.precision == precision;
    });
}

QStringList layersOf(const GpuRun& run) {
    QStringList layers;
    for (const Measurement& one : run.measurements)
        layers << one.layer;
    layers.removeDuplicates();
    return layers;
}

std::vector<Precision> precisionsOf(const GpuRun& run) {
    std::set<Precision> precisions;
    for (const Measurement& one : run.measurements)
        precisions.insert(one.precision);
    return {precisions.begin(), precisions.end()};
}

const Measurement* counterpartOf(const Measurement& measurement, const GpuRun& other) {
    const Measurement* found = measurementOf(other, measurement.layer, measurement.pass, measurement.precision);
    const bool isAlike =
        speedRatio(measurement, found) && found->layout == measurement.layout && found->method == measurement.method;
    return isAlike ? found : nullptr;
}

bool isMeasuredAnotherWay(const GpuRun& run) {
    return std::ranges::any_of(run.measurements,
                               [](const Measurement& one) { return one.tflops && one.method.isEmpty(); });
}

std::optional<double> gainOverFp32(const GpuRun& run, const Measurement& measurement) {
    if (measurement.precision == Precision::Fp32)
        return std::nullopt;
    return speedRatio(measurement, measurementOf(run, measurement.layer, measurement.pass, Precision::Fp32));
}

std::optional<double> typicalGain(const GpuRun& run, Precision precision) {
    return geometricMean(run, [&](const Measurement& one) {
        return one.precision == precision ? gainOverFp32(run, one) : std::nullopt;
    });
}

std::optional<double> typicalRatio(const GpuRun& run, const GpuRun& other) {
    return geometricMean(run, [&](const Measurement& one) { return speedRatio(one, counterpartOf(one, other)); });
}

std::optional<double> shareOfPeak(const GpuRun& run, const Measurement& measurement) {
    const std::optional<double> peak = run.gpu ? peakTflops(*run.gpu, measurement.precision) : std::nullopt;
    return peak && measurement.tflops ? std::optional(*measurement.tflops / *peak) : std::nullopt;
}

QString figureText(double value) {
    return QLocale().toString(value, 'f', value >= 100 ? 0 : value >= 10 ? 1 : value >= 0.1 ? 2 : 3);
}

QString checkText(const Measurement& measurement) {
    const auto percent = [](const std::optional<double>& share) {
        return QLocale().toString(share.value_or(0) * 100, 'g', 3);
    };
    switch (measurement.status) {
    case Measurement::Status::Passed: {
        //: The GPU's result agrees with the CPU's in that many digits.
        const QString mark =
            Text::tr("✓ correct to %n digit(s)", nullptr, correctDigits(measurement.error.value_or(0)));
        return measurement.isLaunchBound ? phrase(Text::tr("%1, limited by the CPU"), mark) : mark;
    }
    case Measurement::Status::Wrong:
        return measurement.error ? phrase(Text::tr("✗ WRONG: off by %1%, where %2% is allowed"),
                                          percent(measurement.error), percent(measurement.tolerance))
                                 : Text::tr("✗ WRONG: the result is not a number");
    case Measurement::Status::NoMemory:
        return Text::tr("out of GPU memory");
    case Measurement::Status::Skipped:
        break;
    }
    return Text::tr("not supported");
}

QString sensorText(const Measurement& measurement) {
    QStringList parts;
    for (const auto& [value, unit] :
         {std::pair{measurement.temperature, "°C"}, {measurement.clockMegahertz, "MHz"}, {measurement.powerWatts, "W"}})
        if (value)
            parts << phrase("%1 %2", std::lround(*value), unit);
    const QHash<QString, QString> causes{{"none", Text::tr("not throttled")},
                                         {"power", Text::tr("at its power limit")},
                                         {"thermal", Text::tr("throttled by heat")}};
    if (!measurement.throttling.isEmpty())
        parts << causes.value(measurement.throttling, Text::tr("throttled by the hardware"));
    return parts.join(" · ");
}

QString summaryOf(const GpuRun& run, const GpuRun* earlier) {
    QStringList gains;
    for (const Precision precision : precisionsOf(run))
        if (const auto gain = typicalGain(run, precision))
            gains << phrase("%1 %2×", titleOf(precision), figureText(*gain));
    QStringList sentences;
    if (!gains.isEmpty() && run.outcome != GpuOutcome::Failed)
        sentences << phrase(Text::tr("Typical gain over FP32: %1."), gains.join(", "));
    if (earlier != nullptr) {
        const auto ratio = typicalRatio(run, *earlier);
        sentences << (ratio
                          ? phrase(Text::tr("Typical speed against %1: %2×."), titleOf(*earlier), figureText(*ratio))
                          : Text::tr(
                                "The two runs have no layer in common that is of one size and was timed in one way."));
    }
    return sentences.join(' ');
}

QString titleOf(const GpuRun& run) {
    QStringList parts{phrase("cuDNN %1", run.cudnn.value_or(Version())), run.gpu ? run.gpu->name : QString(),
                      shortNameOf(run.environment), run.time.toString("yyyy-MM-dd HH:mm")};
    if (isMeasuredAnotherWay(run))
        parts << Text::tr("measured another way");
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace core

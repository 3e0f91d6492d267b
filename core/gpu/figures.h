#pragma once

// What is worked out from a benchmark's measurements, and how runs are kept.

#include "core/base/error.h"
#include "core/gpu/gpu_run.h"
#include "core/model/caller.h"

namespace core {

/// The measurement of that layer, pass and precision, or null.
const Measurement* measurementOf(const GpuRun& run, const QString& layer, Pass pass, Precision precision);
QStringList layersOf(const GpuRun& run);
std::vector<Precision> precisionsOf(const GpuRun& run);

/// The other run's measurement of the same thing: of one shape and layout, timed in one way, and limited by the GPU.
const Measurement* counterpartOf(const Measurement& measurement, const GpuRun& other);
/// Whether its speeds come from calls that planned again each time, which can time the CPU.
bool isMeasuredAnotherWay(const GpuRun& run);

/// How many times faster than true FP32 the same layer and pass ran.
std::optional<double> gainOverFp32(const GpuRun& run, const Measurement& measurement);
/// The geometric mean of those gains.
std::optional<double> typicalGain(const GpuRun& run, Precision precision);
/// The geometric mean of this run's speeds over the other's, among those that have a counterpart.
std::optional<double> typicalRatio(const GpuRun& run, const GpuRun& other);
/// Only for cards whose peak is known. Winograd and FFT do less work than is counted, so it can pass 1.
std::optional<double> shareOfPeak(const GpuRun& run, const Measurement& measurement);

/// "12.3", with as many decimals as are meaningful.
QString figureText(double value);
/// The pass mark with how closely the result agrees, or why there is no speed.
QString checkText(const Measurement& measurement);
/// Temperature, clock, power and throttling, as far as they are known.
QString sensorText(const Measurement& measurement);
/// The gains over FP32, and the comparison with an earlier run if one is given.
QString summaryOf(const GpuRun& run, const GpuRun* earlier);
/// "cuDNN 9.20.0 · NVIDIA H100 · vision/.venv · 2026-12-25 12:00"
QString titleOf(const GpuRun& run);

QByteArray asCsv(const GpuRun& run);
QByteArray asJsonFile(const GpuRun& run);

struct SavedRuns {
    std::vector<GpuRun> runs; ///< The newest first.
    QStringList problems;     ///< Files that could not be read, and are left as they are.
};

Expected<> keepRun(const GpuRun& run, const Caller& caller);
SavedRuns savedRuns(const Caller& caller);

} // namespace core

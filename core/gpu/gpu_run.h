#pragma once

#include "core/base/monitor.h"
#include "core/scan/import_test.h"
#include "probe/workload.h"

#include <QDateTime>

namespace core {

using probe::Pass;
using probe::Precision;

/// One pass of one layer in one precision.
struct Measurement {
    enum class Status { Passed, Wrong, Skipped, NoMemory };

    QString layer, shape, layout;
    Pass pass = Pass::Forward;
    Precision precision = Precision::Fp32;
    Status status = Status::Skipped;
    std::optional<double> error, tolerance;             ///< A wrong result with no error held a NaN.
    std::optional<double> tflops, milliseconds, spread; ///< Only for a result that was timed and right.
    std::optional<double> temperature, clockMegahertz, powerWatts;
    QString throttling, detail;

    static Measurement fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

enum class GpuOutcome { Passed, Failed, Unavailable };

/// A verification or a benchmark: what was loaded, and what the GPU made of it.
struct GpuRun {
    QDateTime time;
    bool loaded = false;
    std::optional<Version> cudnn, driver;
    std::optional<int> cudaMajor;
    std::vector<Path> mapped;
    std::optional<Gpu> gpu;
    GpuOutcome outcome = GpuOutcome::Unavailable;
    bool finished = false; ///< Not while it runs, nor if it was cancelled or cut off.
    int planned = 0;
    std::vector<Measurement> measurements;
    QString problem;
    Advice nextStep;
    QStringList notes;
    // These two are only for a program in focus, and are not stored.
    QString subject;
    std::vector<Confirmation> frameworks;

    /// One plain sentence, which claims only what was checked.
    QString verdict() const;
    std::optional<double> worstError() const;
    QJsonObject toJson() const;
    static GpuRun fromJson(const QJsonObject& json);
};

struct GpuRequest {
    enum class Kind { Verify, Quick, Benchmark };

    Kind kind = Kind::Verify;
    int gpu = 0;
    std::vector<probe::Layer> layers; ///< In place of the usual ones.
    /// Test this copy even if the loader would pick another. By default, test what a program gets.
    std::optional<Path> folder;
    std::optional<int> major;

    std::chrono::seconds stepLimit{120};
    std::function<void(const GpuRun&)> onUpdate = [](const GpuRun&) {};
};

GpuRun runOnGpu(const Machine& machine, const GpuRequest& request, const Monitor& monitor);

/// The GPUs as CUDA numbers them in the judged context, which NVML's order need not match.
std::vector<Gpu> selectableGpus(const Machine& machine);

QString nameOf(GpuOutcome outcome);
QString nameOf(Measurement::Status status);
QString titleOf(Precision precision);
QString titleOf(Pass pass);
/// Adds a shape that the user typed, under a name that no other layer has.
Expected<> addLayer(std::vector<probe::Layer>& layers, const QString& text);

} // namespace core

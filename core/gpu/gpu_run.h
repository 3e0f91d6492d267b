#pragma once

// Has the probe verify or measure a cuDNN, and holds what it reported.

#include "core/base/monitor.h"
#include "core/model/finding.h"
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
    /// How it was timed, such as graph-replayed. Empty for a run that planned again at every call.
    QString method;
    probe::Operation operation = probe::Operation::Convolution;
    Pass pass = Pass::Forward;
    Precision precision = Precision::Fp32;
    Status status = Status::Skipped;
    std::optional<double> error, tolerance;             ///< A wrong result with no error held a NaN.
    std::optional<double> tflops, milliseconds, spread; ///< Only for a result that was timed and right.
    std::optional<double> temperature, clockMegahertz, powerWatts;
    std::optional<double> algorithm; ///< cuDNN's number for the engine or algorithm that was kept.
    std::optional<double> rejected;  ///< How many others failed or gave a wrong result first.
    QString throttling, detail;
    bool isLaunchBound = false; ///< The CPU could not keep the GPU busy, so the speed is not the GPU's.
    bool wasCompiled = false;   ///< By NVRTC, during the run.

    bool wasThrottled() const { return throttling == "thermal" || throttling == "hardware"; }
    static Measurement fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

/// A desktop alone keeps a GPU less busy than this.
constexpr int busyPercent = 20;

enum class GpuOutcome { Passed, Failed, Unavailable };

/// A fault that only showed when cuDNN was put to work, under the code that `check` uses for its kind.
struct RunFinding {
    QString code;
    bool isError = true;
    QString summary;
    QString key; ///< The finding's, which is not stored.

    static RunFinding of(const Finding& finding) {
        return {.code = finding.code(), .isError = finding.isError(), .summary = finding.summary, .key = finding.key()};
    }
};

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
    /// Whether cuDNN's engines made plans: for the GPU or, where there is none, for the described one.
    GpuOutcome plan = GpuOutcome::Unavailable;
    QString describedGpu;
    /// Whether a program was built against it, and ran. With another's compiler that is no verdict on cuDNN.
    GpuOutcome compile = GpuOutcome::Unavailable;
    bool compilerIsOurs = false; ///< Not stored.
    std::vector<RunFinding> findings;
    Path environment; ///< The environment or program that was measured; empty for the machine's own cuDNN.
    std::optional<int> otherLoadPercent;
    // These two are only for a program in focus, and are not stored.
    QString subject;
    std::vector<Confirmation> frameworks;

    bool failedToCompile() const { return compile == GpuOutcome::Failed && compilerIsOurs; }
    bool hasFailed() const {
        return !loaded || outcome == GpuOutcome::Failed || plan == GpuOutcome::Failed || failedToCompile();
    }
    /// One plain sentence, which claims only what was checked.
    QString verdict() const;
    std::optional<double> worstError() const;
    QJsonObject toJson() const;
    static GpuRun fromJson(const QJsonObject& json);
};

struct GpuRequest {
    enum class Kind {
        Verify,
        Basic, ///< An install's own check: two small layers, and no planning where there is no GPU.
        Quick,
        Benchmark,
    };

    Kind kind = Kind::Verify;
    int gpu = 0;
    std::vector<probe::Layer> layers; ///< In place of the usual ones.
    /// Test this copy even if the loader would pick another. By default, test what a program gets.
    std::optional<Path> folder;
    std::optional<int> major;
    bool compiles = false; ///< Test the compiler too, as a verification always does.

    std::chrono::seconds stepLimit{120};
    std::function<void(const GpuRun&)> onUpdate = [](const GpuRun&) {};

    bool isTimed() const { return kind == Kind::Quick || kind == Kind::Benchmark; }
};

/// An environment in focus is imported first.
GpuRun runOnGpu(Machine machine, const GpuRequest& request, const Monitor& monitor);

QString nameOf(GpuOutcome outcome);
QString nameOf(Measurement::Status status);
QString titleOf(Precision precision);
QString titleOf(Pass pass);
/// Adds a shape that the user typed, under a name that no other layer has.
Expected<> addLayer(std::vector<probe::Layer>& layers, const QString& text);

} // namespace core

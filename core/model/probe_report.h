#pragma once

// What the probe reported of loading a cuDNN.

#include "core/base/paths.h"
#include "core/model/driver.h"
#include "probe/install_fault.h"

#include <QJsonObject>

namespace core {

/// How a run of the probe ended.
enum class ProbeEnd {
    Done,
    LoadFailed,
    GpuFailed,
    Crashed,
    TimedOut,
    Cancelled,
    NotStarted,
    // No GPU could be used, which is no fault of cuDNN's.
    NoDriver,
    StubDriver,
    NoDevice,
    GpuFull,
    GpuBusy,
    GpuDamaged,
    GpuRefused,
    OldRelease,
};

/// A fault of the installation that showed when cuDNN was put to work.
struct ProbeFault {
    probe::InstallFault cause = probe::InstallFault::NoEngine;
    QString detail;          ///< In cuDNN's or NVRTC's own words.
    bool endedTheRun = true; ///< Otherwise cuDNN found another way.
};

/// All that one run of the probe said, up to where it stopped.
struct ProbeReport {
    std::optional<Version> version;
    std::optional<int> cudaMajor;
    std::vector<Path> mapped;
    QStringList absent; ///< Optional libraries that could not be loaded.
    bool loaded = false;

    std::optional<Version> driverVersion;
    std::optional<Version> driverCuda;
    std::optional<DriverStatus> driverStatus;
    bool driverDiffersFromKernel = false;
    std::vector<Gpu> gpus, cards; ///< As CUDA lists them, and as NVML does.
    std::optional<int> otherLoadPercent;

    int plannedResults = 0;
    std::optional<int> secondsLeft;
    std::vector<QJsonObject> results;
    std::vector<ProbeFault> faults;
    QStringList operationsLeftOut; ///< Which this release or this GPU does not have, by the probe's names.

    QString describedGpu; ///< The card that cuDNN planned for, in a run without a GPU.
    int plansMade = 0;

    ProbeEnd end = ProbeEnd::Done;
    QString step;   ///< What it was doing last, in the user's words.
    QString detail; ///< The loader's, the driver's or cuDNN's own message.
};

/// What stopped it, as a sentence; empty if nothing did.
QString describeEnd(const ProbeReport& report);

} // namespace core

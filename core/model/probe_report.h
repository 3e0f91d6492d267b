#pragma once

#include "core/base/paths.h"
#include "core/model/driver.h"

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
    OldRelease,
};

/// All that one run of the probe said, up to where it stopped.
struct ProbeReport {
    std::optional<Version> version;
    std::optional<int> cudaMajor;
    std::vector<Path> mapped;
    QStringList absent; ///< Optional libraries that could not be loaded.
    bool loaded = false;

    std::optional<Version> driverVersion;
    std::optional<int> driverCudaMajor;
    std::vector<Gpu> gpus;
    std::optional<int> otherLoadPercent;
    int plannedResults = 0;
    std::vector<QJsonObject> results;

    ProbeEnd end = ProbeEnd::Done;
    QString step;   ///< What it was doing last, in the user's words.
    QString detail; ///< The loader's, the driver's or cuDNN's own message.
};

/// What stopped it, as a sentence; empty if nothing did.
QString describeEnd(const ProbeReport& report);

} // namespace core

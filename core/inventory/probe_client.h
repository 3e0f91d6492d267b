#pragma once

#include "core/base/monitor.h"
#include "core/base/version.h"
#include "installer/os/process.h"

#include <QJsonObject>

namespace core {

struct Gpu {
    int index = 0;
    QString name;
    Version capability;
    int multiprocessors = 0, clockMegahertz = 0; ///< Zero where unknown.
};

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

constexpr installer::Identity nobody{65534, 65534};

struct ProbeRun {
    std::vector<std::string> arguments;
    Environment environment;
    std::optional<installer::Identity> runAs; ///< Root does not load libraries that another user can write.
    Path inputFile = "/dev/null";
    std::chrono::seconds stepLimit{120};
    std::function<void(const ProbeReport&)> onUpdate = [](const ProbeReport&) {};
};

/// A crash or a hang is a result like any other, so this always gives a report.
ProbeReport runProbe(const ProbeRun& run, const Monitor& monitor = {});

/// What stopped it, as a sentence; empty if nothing did.
QString describeEnd(const ProbeReport& report);

} // namespace core

#pragma once

// Runs the probe, so that no library under test is loaded into this process.

#include "core/base/monitor.h"
#include "core/base/version.h"
#include "core/model/machine.h"
#include "installer/os/process.h"

#include <QJsonObject>

namespace core {

constexpr installer::Identity nobody{65534, 65534};

struct ProbeRun {
    std::vector<std::string> arguments;
    Environment environment;
    std::optional<installer::Identity> runAs; ///< Root does not load libraries that another user can write.
    Path inputFile = "/dev/null";
    std::chrono::seconds stepLimit{120};
    std::function<void(const ProbeReport&)> onUpdate = [](const ProbeReport&) {};
};

/// How to run the probe in a context, where it may also load from other folders.
ProbeRun probeIn(const Machine& machine, const Context& context, const std::set<Path>& alsoFrom = {});
/// Those other folders, for one need of a program.
std::set<Path> foldersLoadedFor(const Need& need, const Program& program);

/// A crash or a hang is a result like any other, so this always gives a report.
ProbeReport runProbe(const ProbeRun& run, const Monitor& monitor = {});

} // namespace core

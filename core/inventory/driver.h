#pragma once

#include "core/inventory/probe_client.h"

namespace core {

struct Driver {
    bool present = false;
    std::optional<Version> version;
    std::optional<int> cudaMajor; ///< The newest that it can run, where it gave no version.
    std::vector<Gpu> gpus;
    bool onWsl = false, onJetson = false;
    QString problem; ///< Why a driver that is installed does not answer.
};

/// Asks the driver through the probe if its library can be found, and otherwise the kernel.
Driver findDriver(bool libraryFound, ProbeRun run);

enum class Distribution { Debian, Ubuntu, Fedora, RedHat, Suse, Arch, Other };
Distribution findDistribution();

} // namespace core

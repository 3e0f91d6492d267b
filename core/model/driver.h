#pragma once

#include "core/base/paths.h"
#include "core/base/version.h"

#include <algorithm>

namespace core {

struct Gpu {
    int index = 0;
    QString name;
    Version capability;
    int multiprocessors = 0, clockMegahertz = 0; ///< Zero where unknown.
};

/// Where WSL2 mounts the driver of Windows.
inline const Path wslFolder = "/usr/lib/wsl/lib";

struct Driver {
    bool present = false;
    std::optional<Version> version;
    std::optional<int> cudaMajor; ///< The newest that it can run, where it gave no version.
    std::vector<Gpu> gpus;
    bool onWsl = false, onJetson = false;
    QString problem; ///< Why a driver that is installed does not answer.

    /// The one that a program would be run on, beside an old display card; null if there is none.
    const Gpu* newestGpu() const {
        const auto isOlder = [](const Gpu& a, const Gpu& b) { return a.capability < b.capability; };
        return gpus.empty() ? nullptr : &*std::max_element(gpus.begin(), gpus.end(), isOlder);
    }
};

enum class Distribution { Debian, Ubuntu, Fedora, RedHat, Suse, Arch, Other };

} // namespace core

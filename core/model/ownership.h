#pragma once

#include "core/base/paths.h"
#include "core/base/text.h"

namespace core {

/// A family of Linux distributions, whose members share their package manager and their packages' names.
enum class Distribution { Debian, Ubuntu, Fedora, RedHat, Suse, Arch, Other };

enum class Manager { None, CudnnSetup, Dpkg, Rpm, Pacman, Pip, Conda };

/// As it appears in JSON.
QString nameOf(Manager manager);

/// A system package manager's commands, with %1 for the package.
struct PackageCommands {
    const char *install, *reinstall, *remove;
};
/// For dpkg, rpm or pacman. Away from its own family of distributions, a manager has no apt or dnf in front of it.
PackageCommands commandsOf(Manager manager, Distribution distribution);

/// How a command begins that installs into a conda environment. The channel may be empty.
QString condaInstallCommand(const Path& environment, const std::string& channel);

/// Who put a file there, and what they recorded of it.
struct Ownership {
    Manager manager = Manager::None;
    std::string package;
    std::string version;
    Path environment; ///< For pip and conda.
    /// The manager's exact commands for this package.
    QString reinstallCommand, removeCommand;
    std::string hash; ///< In hexadecimal: MD5 from dpkg, and SHA-256 from the others. Empty if none was recorded.

    bool isPackaged() const { return manager != Manager::None && manager != Manager::CudnnSetup; }
};

/// The owner of each file that has one. A file's folder is free of links.
struct Owners {
    std::map<Path, Ownership> files;

    Ownership of(const Path& file) const;
    /// Whether we put any file in that folder, whether or not it is still there.
    bool hasOursIn(const Path& folder) const;
};

} // namespace core

#pragma once

// Who has put a file where it is: a package manager, this program, or someone by hand.

#include "core/model/package_request.h"

namespace core {

/// A family of Linux distributions, whose members share their package manager and their packages' names.
enum class Distribution { Debian, Ubuntu, Fedora, RedHat, Suse, Arch, Other };

enum class Manager { None, CudnnSetup, Dpkg, Rpm, Pacman, Pip, Conda };

/// As it appears in JSON.
QString nameOf(Manager manager);

/// Who put a file there, and what they recorded of it.
struct Ownership {
    Manager manager = Manager::None;
    std::string package;
    std::string version;
    Path environment;                           ///< For pip and conda.
    std::shared_ptr<const PackageManager> tool; ///< The one that changes this package.
    std::string hash; ///< In hexadecimal: MD5 from dpkg, and SHA-256 from the others. Empty if none was recorded.

    /// These two are empty for a file that no package owns.
    QString reinstallCommand() const { return tool ? tool->commandFor({.reinstalled = {package}}) : QString(); }
    QString removeCommand() const { return tool ? tool->commandFor({.removed = {package}}) : QString(); }
    bool isPackaged() const { return manager != Manager::None && manager != Manager::CudnnSetup; }
};

/// The owner of each file that has one. A file's folder is free of links.
struct Owners {
    std::map<Path, Ownership> files;
    /// Why a system package manager's records could not be read. Any of the system's files may then be a package's.
    std::optional<Error> unreadable;

    Ownership of(const Path& file) const;
    /// Whether we put any file in that folder, whether or not it is still there.
    bool hasOursIn(const Path& folder) const;
};

} // namespace core

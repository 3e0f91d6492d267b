#pragma once

#include "core/base/paths.h"
#include "installer/journal/journal.h"
#include "installer/os/digest.h"

namespace core {

enum class Manager { None, CudnnSetup, Dpkg, Rpm, Pacman, Pip, Conda };

QString nameOf(Manager manager);

/// Who put a file there, and what they recorded of it.
struct Ownership {
    Manager manager = Manager::None;
    std::string package;
    std::string version;
    Path environment; ///< For pip and conda.
    std::string hash; ///< In hexadecimal; empty if none was recorded.
    installer::Digest::Kind hashKind = installer::Digest::Kind::Sha256;

    bool isPackaged() const { return manager != Manager::None && manager != Manager::CudnnSetup; }
    /// The manager's exact commands.
    QString reinstallCommand() const;
    QString removeCommand() const;
};

/// The records of every package manager, and our own, for cuDNN's files.
class Owners {
public:
    /// Reads what the system's managers and our journals say. Records come oldest first.
    void readSystem(const std::vector<const installer::Record*>& records);
    /// Reads what pip or conda says, if this folder of libraries is in one of their environments.
    void readEnvironment(const Path& libraries);
    /// Asks rpm, which has no files to read.
    void askRpm(const Path& libraries);

    Ownership of(const Path& file) const;
    /// The files that we put in a folder, whether or not they are still there.
    std::vector<Path> oursIn(const Path& folder) const;

private:
    void add(const Path& file, Ownership ownership);
    void readDpkg();
    void readPacman();
    void readWheel(const Path& sitePackages);
    void readConda(const Path& prefix);

    std::map<Path, Ownership> m_files;
};

} // namespace core

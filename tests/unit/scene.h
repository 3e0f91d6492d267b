#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/machine.h"
#include "core/model/release.h"

#include <gmock/gmock.h>

namespace test {

using namespace core;

inline const Path toolkitRoot = "/usr/local/cuda-13.0";
inline const Path toolkitLib = toolkitRoot / "lib64";
inline const Path toolkitInclude = toolkitRoot / "include";
inline const Path userHome = "/home/researcher";
inline const Path bashrc = userHome / ".bashrc";
inline const Path venv = userHome / "venv";
inline const Path cudaEntry = "/etc/ld.so.conf.d/000_cuda.conf";
inline constexpr uid_t researcher = 1000;

/// A machine made of values alone, as a scan would give it. It begins with a driver, CUDA 13.0 on the loader's path,
/// an ordinary user with bash, and no cuDNN.
class Scene {
public:
    Scene();

    /// Folders above are made too. What lies in the home is the user's, and all else root's.
    DiskEntry& folder(const Path& path);
    DiskEntry& file(const Path& path, const std::string& text = "text\n");
    DiskEntry& library(const Path& path, const std::string& soname);
    void link(const Path& path, const Path& target);
    void remove(const Path& path) { entry(path) = {}; }
    DiskEntry& entry(const Path& path) { return machine.disk.put(path); }

    /// A whole cuDNN 9, in lib64 and include below `root`.
    void cudnn(const Path& root, const Version& version, int cudaMajor = 13);
    /// Adds a line to a loader entry. The cache stays as it is until `refreshCache`.
    void configure(const Path& folder, const Path& entryFile);
    void refreshCache();
    /// Adds a line to ~/.bashrc, after which LD_LIBRARY_PATH has that value.
    void startupLine(const std::string& text, const std::string& yields);

    /// An environment in focus, with a framework that links cuDNN 9 and cuBLAS, and leaves the search to the loader.
    Need& framework();

    /// The machine, with what a scan derives from its disk.
    Machine scanned() const;

    Machine machine;

private:
    DiskEntry& make(const Path& path, installer::Node::Kind kind, mode_t mode);

    std::map<Path, int> m_cudaOfFolder;
};

/// The code and severity of each finding that is more than a note.
std::vector<std::string> alarmsOf(const Findings& findings);

std::shared_ptr<const Release> releaseOf(const Version& version, int cudaMajor = 13);

inline constexpr auto nameOfRow = [](const auto& info) { return std::string(info.param.name); };

} // namespace test

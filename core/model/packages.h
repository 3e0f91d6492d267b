#pragma once

// What is installed in a Python environment, and who manages it.

#include "core/model/package_request.h"

namespace core {

/// A shared library that a package's record lists.
struct RecordedLibrary {
    Path file;
    std::uint64_t size = 0; ///< Zero if the record gives none.
    std::string sha256;     ///< In hexadecimal; empty if it gives none.
};

/// One installed distribution.
struct Package {
    std::string name, version;
    Path info; ///< Its .dist-info folder.
    /// Read only for NVIDIA's wheels, and for packages that may own the same files.
    std::vector<RecordedLibrary> libraries;

    Path site() const { return info.parent_path(); }
    bool isNvidias() const { return name.starts_with("nvidia-"); }
    bool lists(const Path& file) const;
};

/// A folder whose tool keeps an environment in step with a lock file.
struct Project {
    enum class Tool { Uv, Poetry, Pixi, Pipenv };

    Tool tool = Tool::Uv;
    Path manifest, lock;

    Path folder() const { return manifest.parent_path(); }
    /// What makes its environment, or brings it into step, when run in its folder.
    const char* syncCommand() const;
};

/// How packages get into an environment. It is known only for a program in focus.
struct Management {
    std::shared_ptr<const PackageManager> manager;
    std::shared_ptr<const PackageManager> wheelInstaller; ///< pip or uv, to build an extension with.
    std::optional<Error> obstacle;                        ///< Why Repair cannot run it.
    std::optional<Project> project;

    bool usesCondaPackages = false;     ///< Its frameworks are conda's, and not wheels.
    std::vector<Package> condaPackages; ///< Each with its record in conda-meta.
    /// By conda package, for Python and for those of CUDA and cuDNN.
    std::map<std::string, std::string> condaChannels;

    /// Null if it is not installed.
    const Package* condaPackage(const std::string& name) const;
    /// The channels that the request's packages came from, and then those of the rest of the environment.
    std::vector<std::string> channelsFor(const PackageRequest& request) const;
};

} // namespace core

#pragma once

// What is installed in a Python environment, who manages it, and what a cure wants of that manager.

#include "core/base/error.h"
#include "core/model/requirement.h"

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
    Path program; ///< The tool itself; empty if it was not found.

    Path folder() const { return manifest.parent_path(); }
    const char* toolName() const;
};

/// How packages get into an environment.
struct Management {
    enum class Installer { Pip, Uv, Conda };

    Installer installer = Installer::Pip;
    Path program; ///< uv's or conda's own; pip is run through the interpreter.
    std::optional<Project> project;
    std::vector<Package> condaPackages; ///< Each with its record in conda-meta.
    std::optional<Error> obstacle;      ///< Why Repair cannot run it.
    /// By conda package, for Python and for those of CUDA and cuDNN.
    std::map<std::string, std::string> condaChannels;

    bool isCondas() const { return installer == Installer::Conda; }
    /// Null if it is not installed.
    const Package* condaPackage(const std::string& name) const;
};

/// What a cure wants of an environment's packages. Its manager works out the versions.
struct PackageWish {
    std::vector<Requirement> wanted;
    std::vector<std::string> reinstalled, removed;
    bool replacesFramework = false;

    bool isEmpty() const { return wanted.empty() && reinstalled.empty() && removed.empty(); }
    /// Two demands for one wheel become one that holds both.
    void want(const Requirement& requirement);
    void add(const PackageWish& other);
};

/// conda's options for the channels that these packages came from, and then for the rest of the environment's.
std::vector<std::string> channelOptionsFor(const PackageWish& wish, const Management& management);

} // namespace core

#pragma once

// One CUDA toolkit, and its folders.

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "core/model/driver.h"
#include "core/model/package_request.h"

namespace core {

/// The link that names the machine's toolkit.
inline const Path cudaLink = "/usr/local/cuda";

/// In a toolkit that we installed, this names its files, so that they are known wherever the folder is moved.
inline Path fileListOf(const Path& root) {
    return root / "share/cudnn-setup/toolkit-files";
}

struct Toolkit {
    enum class Kind { Nvidia, Distribution, Conda };

    Path root, libraries, headers; ///< Free of links.
    std::optional<Version> version;
    Kind kind = Kind::Nvidia;
    bool lacksLib64 = false;
    bool isOurs = false; ///< It was installed together with cuDNN, into a root of its own.
    /// "module load" brought it into the caller's terminal. It differs by node and by day, so no start-up file names
    /// it.
    bool isFromModule = false;
    /// For conda's: the manager of its environment, and where its packages came from.
    std::shared_ptr<const PackageManager> conda;
    PackageSource source;

    /// Stands for a CUDA major of which the machine has no toolkit.
    static Toolkit absent(int major) { return {.version = Version{major}}; }
    bool isAbsent() const { return root.empty(); }
    std::optional<int> major() const { return version ? std::optional(version->major()) : std::nullopt; }
    QString title() const { return version ? phrase("CUDA %1", *version) : "CUDA"; }
};

} // namespace core

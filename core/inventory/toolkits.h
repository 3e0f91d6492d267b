#pragma once

#include "core/base/version.h"
#include "core/inventory/driver.h"
#include "core/inventory/reach.h"
#include "core/system/caller.h"

namespace core {

/// The link that names the machine's toolkit.
inline const Path cudaLink = "/usr/local/cuda";

struct Toolkit {
    enum class Kind { Nvidia, Distribution, Conda };

    Path root, libraries, headers; ///< Free of links.
    std::optional<Version> version;
    Kind kind = Kind::Nvidia;
    bool lacksLib64 = false;

    std::optional<int> major() const { return version ? std::optional(version->major()) : std::nullopt; }
    QString title() const;
};

/// The toolkit at this folder, if it is one.
std::optional<Toolkit> toolkitAt(const Path& folder);

struct ToolkitSearch {
    std::vector<Toolkit> toolkits;
    /// Roots, in the order of preference: CUDA_HOME or CUDA_PATH, /usr/local/cuda, nvcc on PATH.
    std::vector<Path> preferred;
    /// Folders that look like toolkits, but that the caller cannot enter.
    std::vector<Path> closed;
};

/// Looks in the usual places and wherever the environments point. It never walks a tree.
ToolkitSearch findToolkits(const Caller& caller, const Environment& terminal, Reach& reach);

std::vector<Path> condaPrefixes(const Caller& caller);

} // namespace core

#pragma once

#include "core/model/installation.h"

#include <memory>

namespace core {

/// Bytes that can be read at `source` for as long as a copy of this value lives.
struct Content {
    Path source;
    std::uint64_t size = 0;
    std::string sha256;
    std::shared_ptr<const void> holder; ///< For a staged file, which has no name and so can leave no litter.
};

/// One whole cuDNN for this CPU, ready to install.
struct Release {
    Version version; ///< Three numbers, as in its libraries' names.
    std::optional<int> cudaMajor;
    std::map<std::string, Content> libraries;       ///< By stem.
    std::map<std::string, Content> headers;         ///< By name. A run-time-only package has none.
    std::map<std::string, Content> staticLibraries; ///< By name.
    std::map<std::string, std::string> staticLinks;
    QString licence;
    bool needsLicence = true; ///< Not for files that are installed on the machine already.

    QString title() const { return phrase("cuDNN %1", version); }
    Build build() const { return {version, cudaMajor}; }
    /// "libcudnn_ops.so.9.20.0"
    std::string fullNameOf(const std::string& stem) const { return stem + ".so." + version.toString().toStdString(); }
    std::string soname() const { return LibraryName{"libcudnn"}.soname(version.major()); }
};

} // namespace core

#pragma once

// A release to install, whatever its source.

#include "core/base/monitor.h"
#include "core/model/installation.h"
#include "probe/parts.h"

#include <memory>

namespace core {

using ByteSink = std::function<Expected<>(std::string_view)>;

/// A package whose files are unpacked, or even downloaded, only when a plan that puts them is carried out.
class LazyArchive {
public:
    virtual ~LazyArchive() = default;

    virtual Expected<> send(const std::string& member, const ByteSink& sink, const Monitor& monitor) = 0;
    /// The checks of the package as a whole. Nothing that it has sent may be committed before they have passed.
    virtual Expected<> finish(const Monitor& /*monitor*/) { return {}; }
    /// Then it reports its own progress.
    virtual bool isRemote() const { return false; }
};

/// The bytes of one file, which can be had for as long as a copy of this value lives: from a lazy archive if it has
/// one, else from the file `source`, else from `text`.
struct Content {
    /// Beside a lazy archive, this holds only the file's beginning, or is empty.
    Path source;
    std::uint64_t size = 0;
    /// Empty for a large staged file, which is hashed only when it is written into place.
    std::string sha256;
    std::shared_ptr<const void> holder; ///< For a staged file, which has no name and so can leave no litter.
    std::shared_ptr<LazyArchive> archive;
    std::string member; ///< The archive's name for it.
    std::string text;
};

/// One of CUDA's libraries that cuDNN opens, from its wheel, for a machine that has no toolkit.
struct CudaPackage {
    std::string project;                      ///< Such as nvidia-cublas-cu12.
    std::map<std::string, Content> libraries; ///< By name.
    std::string licence;
    bool needsLicence = true;
};
using CudaPackages = std::vector<std::shared_ptr<const CudaPackage>>;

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
    /// What it opens at run time.
    std::vector<probe::HiddenDependency> dependencies() const {
        return cudaMajor ? probe::hiddenDependencies(version.major(), *cudaMajor)
                         : std::vector<probe::HiddenDependency>();
    }
    /// "libcudnn_ops.so.9.20.0"
    std::string fullNameOf(const std::string& stem) const { return stem + ".so." + version.toString().toStdString(); }
    std::string soname() const { return LibraryName{"libcudnn"}.soname(version.major()); }
};

} // namespace core

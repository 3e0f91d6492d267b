#pragma once

// A release to install, whatever its source.

#include "core/base/monitor.h"
#include "core/model/installation.h"
#include "core/model/platform.h"
#include "installer/plan/digest.h"
#include "probe/parts.h"

#include <memory>

namespace core {

using ByteSink = std::function<Expected<>(std::string_view)>;

/// A package whose files are unpacked, or even downloaded, only when a plan that puts them is carried out.
class LazyArchive {
public:
    virtual ~LazyArchive() = default;

    virtual Expected<> send(const std::string& member, const ByteSink& sink, const Monitor& monitor) = 0;
    /// The same for a small file that a plan depends on. It starts no download.
    virtual Expected<> peek(const std::string& member, const ByteSink& sink, const Monitor& monitor) {
        return send(member, sink, monitor);
    }
    /// Says that its files will soon be asked for, so that several can be downloaded side by side.
    virtual Expected<> begin(const Monitor& /*monitor*/) { return {}; }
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
    std::string member;             ///< The archive's name for it.
    std::uint64_t endInArchive = 0; ///< About how much of the archive must have come before it is whole.
    std::string text;
    bool isProgram = false;
};

inline Content contentWith(std::string text) {
    return {.size = text.size(), .sha256 = installer::sha256Of(text), .text = std::move(text)};
}

/// One of CUDA's packages, such as cuBLAS or nvcc, from a wheel or an archive. Its places are below a toolkit's root.
struct Component {
    std::string project; ///< Such as nvidia-cublas-cu12.
    std::map<Path, Content> files;
    /// A target is absolute where it is a file of an environment's own wheel, which is shared and not copied.
    std::map<Path, Path> links;
    std::string licence;
    bool needsLicence = true;

    bool has(const Path& place) const { return files.contains(place) || links.contains(place); }
};
using SharedComponent = std::shared_ptr<const Component>;
using Components = std::vector<SharedComponent>;

/// One whole CUDA compiler with its libraries, ready to install.
struct ToolkitRelease {
    Version version;
    Components components;
    std::optional<int> newestGcc;
    std::string driverHeader; ///< The text of its cuda.h.
    QStringList notes;        ///< Where it is not all that this machine could wish for.

    QString title() const { return phrase("nvcc %1", version.first(2)); }
};
using SharedToolkit = std::shared_ptr<const ToolkitRelease>;

/// One whole cuDNN for this CPU, ready to install.
struct Release {
    Version version; ///< Three numbers, as in its libraries' names.
    std::optional<int> cudaMajor;
    Audience audience = Audience::Unknown;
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

/// Of what an install puts, in no language: "cuDNN 9.20.0 + nvcc 13.2". Either may be null.
inline QString titleOf(const Release* cudnn, const ToolkitRelease* compiler) {
    QStringList titles{cudnn != nullptr ? cudnn->title() : "", compiler != nullptr ? compiler->title() : ""};
    titles.removeAll("");
    return titles.join(" + ");
}

} // namespace core

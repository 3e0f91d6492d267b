#pragma once

// Which mirror and which package index releases come from.

#include "core/cudnn/builds.h"
#include "core/model/caller.h"
#include "core/releases/catalogue.h"

namespace core {

/// Each has an empty address unless it is named.
struct Servers {
    Site mirror, index;
    Site torchIndex; ///< A copy of PyTorch's indexes, with cu126 and the like below it.
};
Expected<Servers> serversAt(const QString& mirror, const QString& index, const QString& torchIndex = {});

/// The addresses that the user's settings hold, as they were typed.
struct StoredServers {
    QString mirror, index, torchIndex;
};
StoredServers storedServers(const Caller& caller);
Expected<> storeServers(const Caller& caller, const StoredServers& servers);

/// The package index that the caller's pip or uv would use; nothing if neither names one.
Expected<std::optional<Site>> indexOfPythonTools(const Caller& caller);

/// Where NVIDIA lists a project's wheels, for a browser.
QString pageOfWheels(const std::string& project);

/// The note that tarballs are taken in place of wheels.
QString indexLeftOut(const Error& why);

/// Finds what can be downloaded: from the servers that were named for this run, else from those in the settings, else
/// from pip's or uv's index, else from NVIDIA's.
class ReleaseFinder {
public:
    ReleaseFinder(Servers named, Caller caller, const Monitor& monitor)
        : m_named(std::move(named)), m_caller(std::move(caller)), m_monitor(monitor) {}

    /// Every wheel for that CUDA, and every tarball. The tarballs are not asked for if the wheels are enough.
    Expected<Catalogue> cudnn(int cudaMajor, bool withStatic,
                              const std::function<bool(const std::vector<Offer>&)>& areEnough = {}) const;
    /// The wheels of one of CUDA's libraries.
    Expected<std::vector<Offer>> wheelsOf(const std::string& project) const;
    /// What lists the parts of each release of that CUDA: wheels where those hold a compiler, or else manifests.
    Expected<std::vector<Offer>> toolkitLists(int cudaMajor) const;
    /// Empty if tarballs come from NVIDIA.
    Expected<Site> mirror() const;
    /// The index that pip and uv will take a framework from. The one in the settings is only for NVIDIA's wheels.
    Expected<Site> frameworksIndex() const;
    /// Where a framework's own indexes are. Empty if it has none, or the user named one index for all.
    Expected<Site> ownIndexesOf(const Framework& framework, const Platform& platform) const;
    /// Whether a server is named that has the say on which releases there are.
    bool isBound() const { return !m_named.mirror.address.isEmpty() || !m_named.index.address.isEmpty(); }

private:
    Expected<Site> index() const;
    bool takesTarballsOnly() const;

    Servers m_named;
    Caller m_caller;
    const Monitor& m_monitor;
};

} // namespace core

#pragma once

// The releases that can be had, and those that the user has at hand.

#include "core/releases/cache.h"
#include "core/releases/servers.h"
#include "core/scan/scan.h"

namespace core {

using SharedRelease = std::shared_ptr<const Release>;

struct ReleaseList {
    Toolkit toolkit;
    std::vector<Choice> choices;
    std::vector<Advice> notes;
    std::vector<Build> installed;

    bool isInstalled(const Offer& offer) const;
};

/// Every release for this platform, judged for the toolkit, the environment or the driver.
Expected<ReleaseList> listReleases(const ScanOptions& options, std::optional<int> cudaMajor, const Servers& servers,
                                   const Monitor& monitor);

/// The same for offers at hand. What suits the machine but not that need, if there is one, is listed last, as not
/// fitting.
std::vector<Choice> judgeFor(const Need* need, std::vector<Offer> offers, const Toolkit& toolkit,
                             const Machine& machine);

/// What there is to choose from for one CUDA. A server that does not answer is no error: the built-in list then still
/// tells what to fetch with a browser.
struct AvailableReleases {
    Catalogue catalogue;
    std::set<std::string> cachedHashes;
    QString licence;

    bool isCached(const Offer& offer) const { return cachedHashes.contains(offer.sha256); }
    bool canSupply(const Offer& offer) const { return !catalogue.isOffline || isCached(offer); }
};
Expected<AvailableReleases> availableReleasesFor(int cudaMajor, bool withStatic, const Servers& servers,
                                                 const Monitor& monitor);

/// What is asked of a release.
struct ReleaseQuery {
    std::optional<Version> version; ///< Without one, the recommended release.
    Toolkit toolkit;
    Driver driver;
    Platform platform;
    bool withStatic = false;
};

/// Among the downloads that are kept.
Expected<Choice> chooseCached(const ReleaseQuery& query, const Caller& caller);
/// Among all that the servers have. What went wrong on the way is added to `warnings`.
Expected<Choice> chooseRelease(const ReleaseQuery& query, const Servers& servers, std::vector<Advice>& warnings,
                               const Monitor& monitor);
/// For a wheel that could not be fetched. If no tarball will do either, the error is `whyNoWheel`.
Expected<Choice> chooseTarballInstead(ReleaseQuery query, const Error& whyNoWheel, std::vector<Advice>& warnings,
                                      const Monitor& monitor);

/// From the cache or the network. The caller has NVIDIA's licence accepted first, which a cached file's once was.
Expected<SharedRelease> obtainAccepted(const Offer& offer, const SourceOptions& options, const Monitor& monitor);
/// A wheel by its directory alone, to be downloaded when a plan puts its files. Null if it must be downloaded first.
Expected<SharedRelease> promisedRelease(Offer& offer, const Monitor& monitor);

/// Refuses an Arm server's release on a Jetson, and the other way round. Their files are for the same processor.
Expected<> requireForPlatform(const Release& release, const Platform& platform);

/// From the user's own archives, packages or folders, or a folder of downloads.
Expected<SharedRelease> readGiven(const std::vector<Path>& sources, const SourceOptions& options,
                                  const Monitor& monitor, const ReleaseQuery& query = {});

} // namespace core

#pragma once

// The releases that can be had, and those that the user has at hand.

#include "core/releases/cache.h"
#include "core/scan/scan.h"

namespace core {

struct ReleaseList {
    Toolkit toolkit;
    std::vector<Choice> choices;
    QStringList notes;
};

/// Every release for this processor, judged for the selected toolkit.
Expected<ReleaseList> listReleases(const ScanOptions& options, const Site& site, const Monitor& monitor);

/// Among the downloads that are kept.
Expected<Choice> chooseCached(const std::optional<Version>& version, const Toolkit& toolkit, const Machine& machine);
/// Among all that the site has. What went wrong on the way is added to `warnings`.
Expected<Choice> chooseRelease(const std::optional<Version>& version, const Toolkit& toolkit, const Machine& machine,
                               const Site& site, std::vector<Advice>& warnings, const Monitor& monitor);

/// From the cache or the network. The caller has NVIDIA's licence accepted first, which a cached file's once was.
Expected<std::shared_ptr<const Release>> obtainAccepted(const Offer& offer, const Site& site, bool withStatic,
                                                        const Monitor& monitor);
/// From the user's own archives, packages or folders.
Expected<std::shared_ptr<const Release>> readGiven(const std::vector<Path>& sources, const SourceOptions& options,
                                                   const Monitor& monitor);

} // namespace core

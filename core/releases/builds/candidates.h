#pragma once

// The builds of a framework that could be installed, in the order in which they are wanted.

#include "core/releases/builds/listing.h"

namespace core {

struct Candidate {
    ListedWheel wheel;
    /// The table's row for it or, for a build that the table does not know, the nearest one.
    const BuildSeries* series = nullptr;
    bool isKnown = false;
    BuildFacts facts; ///< For one that is not known, only what its index's name tells.
};

struct Candidates {
    std::vector<Candidate> all;
    /// Why the usual index could not be listed. The table then stands for it, since pip or uv may still reach it.
    std::optional<Error> unlisted;
};

/// The makers' indexes for a CUDA that this driver cannot run are not asked.
Expected<Candidates> candidatesFor(BuildListing& listing, const Driver& driver,
                                   const std::optional<Version>& installed);

/// Puts first those of the CUDA major that is `shared` with another framework. Then the installed release, the nearest
/// newer ones and the newest older ones or, with none installed, the newest.
void putBestFirst(std::vector<Candidate>& candidates, const std::optional<Version>& installed,
                  std::optional<int> shared);

} // namespace core

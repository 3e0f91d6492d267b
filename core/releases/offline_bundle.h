#pragma once

// A folder of downloads for a machine without a network. Beside them lies a SHA256SUMS, as sha256sum writes it.

#include "core/releases/cache.h"

namespace core {

/// Whether the folder has that very file already. A different one of the same name is an error.
Expected<bool> isBundledIn(const Offer& offer, const Path& folder);
/// The folder need not exist yet.
Expected<> requireWritable(const Path& folder);
/// Downloads it into the folder, or copies it from the cache, and lists its hash.
Expected<> addToBundle(const Offer& offer, const Path& folder, const Cache& cache, const Monitor& monitor);

/// The wheels, tarballs and manifests in a folder, by their names. Each has its listed hash, if it has one.
std::vector<Offer> offersIn(const Path& folder);

} // namespace core

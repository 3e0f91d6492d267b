#pragma once

#include "core/releases/catalogue.h"
#include "core/releases/release.h"
#include "core/system/files.h"

namespace core {

/// Verified downloads, each in a folder named by its SHA-256, beside a note of what it is.
class Cache {
public:
    explicit Cache(const Caller& caller);

    const Path& folder() const { return m_folder; }
    /// The whole ones.
    std::vector<Offer> offers() const;
    bool has(const Offer& offer) const { return isFile(fileOf(offer)); }
    /// Unfinished downloads included.
    std::uint64_t bytes() const;
    /// These two touch only what the cache put there.
    Expected<> clear() const;
    Expected<> moveTo(const Path& folder);

    /// Downloads the archive unless it is here, checks its size and hash, and reads it.
    Expected<Release> obtain(const Offer& offer, const Site& site, bool withStatic, const Monitor& monitor) const;
    /// The same without reading it.
    Expected<Path> download(const Offer& offer, const Site& site, const Monitor& monitor) const;

private:
    Path fileOf(const Offer& offer) const { return m_folder / offer.sha256 / offer.fileName().toStdString(); }
    std::vector<Path> entries() const;

    Path m_folder;
};

/// A warning if the built-in list has another hash for a file of that name; otherwise empty.
QString hashWarning(const Offer& offer);

} // namespace core

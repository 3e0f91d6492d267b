#pragma once

// The download cache. Nothing enters it before its hash is checked.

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
    Path fileOf(const Offer& offer) const { return m_folder / offer.sha256 / offer.fileName().toStdString(); }
    bool has(const Offer& offer) const { return isFile(fileOf(offer)); }
    /// Unfinished downloads included.
    std::uint64_t bytes() const;
    /// These two touch only what the cache put there.
    Expected<> clear() const;
    Expected<> moveTo(const Path& folder);

    /// Downloads cuDNN unless it is here, checks its size and hash, and reads it.
    Expected<Release> obtain(const Offer& offer, SourceOptions options, const Monitor& monitor) const;
    /// The same for any offer, without reading it.
    Expected<Path> download(const Offer& offer, const Monitor& monitor) const;
    /// Returns the file that the download grows in.
    Expected<Path> makeRoomFor(const Offer& offer) const;

private:
    std::vector<Path> entries() const;

    Path m_folder;
};

/// Downloads into `partial`, going on from what that holds, and renames it to `file` once its hash is right.
Expected<> downloadChecked(const Offer& offer, const Path& partial, const Path& file, const Monitor& monitor);
/// Refuses a download whose files are of another release than its name says.
Expected<> requireAsOffered(const Release& release, const Offer& offer);

/// A warning if the built-in list has another hash for a file of that name; otherwise empty.
QString hashWarning(const Offer& offer);

} // namespace core

#pragma once

#include "core/base/monitor.h"

namespace core {

struct Patience {
    std::chrono::seconds connecting{30};
    std::chrono::seconds stall{60}; ///< With next to nothing arriving.
    int retries = 5;                ///< In a row without progress.
    std::chrono::milliseconds firstPause{500};
};

/// Where releases come from.
struct Site {
    QString mirror; ///< Empty for NVIDIA's own. Only a mirror may be plain HTTP.
    Patience patience;
    /// The mirror's name and password, as an address encodes them. They are in no address that is shown or kept.
    QString login;
};

/// Checks a mirror's address, gives it a closing slash, and takes its login apart. None stands for NVIDIA's site.
Expected<Site> siteAt(const QString& typed);

/// The size of a file on a package index that the user has configured; zero if it cannot be learned.
std::uint64_t sizeAt(const QString& address, const Monitor& monitor);

/// A small document: an index, a manifest or a licence.
Expected<QByteArray> fetch(const QString& address, const Site& site, const Monitor& monitor);

/// Continues `partial` to the end of the remote file, across drops, and returns the SHA-256 of all that it then holds.
/// `size` is zero if unknown. The file is kept on failure, so that a later run can go on from there.
Expected<std::string> download(const QString& address, const Path& partial, std::uint64_t size, const Site& site,
                               const Monitor& monitor);

} // namespace core

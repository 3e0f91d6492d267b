#pragma once

// All network access. An address is shown without its login.

#include "core/base/monitor.h"

namespace core {

struct Patience {
    std::chrono::seconds connecting{30};
    std::chrono::seconds stall{60}; ///< With next to nothing arriving.
    int retries = 5;                ///< In a row without progress.
    std::chrono::milliseconds firstPause{500};
};

/// A server that releases come from: a mirror, or a package index.
struct Site {
    QString address; ///< Empty for NVIDIA's own downloads. Plain HTTP is allowed only where this is plain HTTP.
    Patience patience;
    /// The name and password, as an address encodes them. They are in no address that is shown or kept, and go to no
    /// other host.
    QString login;
    Path certificates; ///< In place of the system's.

    /// The same for where there is another way, so that a dead server should not keep the user waiting.
    Site impatient() const {
        Site brief = *this;
        brief.patience = {.connecting = std::chrono::seconds(5), .stall = std::chrono::seconds(10), .retries = 1};
        return brief;
    }

    /// Only for a tool that is to fetch from it.
    QString addressWithLogin() const {
        return login.isEmpty() ? address : address.section('/', 0, 1) + '/' + login + '@' + address.section('/', 2);
    }
};

/// Checks an address, gives it a closing slash, and takes its login apart. None stands for NVIDIA's site.
Expected<Site> siteAt(const QString& typed);

/// Without its login and its query, which may hold a token.
QString displayed(const QString& address);

/// The size of a file on a package index that the user has configured; zero if it cannot be learned.
std::uint64_t sizeAt(const QString& address, const Monitor& monitor);

/// A small document: an index, a manifest or a licence.
Expected<QByteArray> fetch(const QString& address, const Site& site, const Monitor& monitor);

struct Page {
    QByteArray body;
    QString address; ///< After any redirects, so that its links can be followed.
};
enum class IfAbsent { Fail, Empty };
/// The same, with the media types that are welcome, as HTTP's Accept lists them.
Expected<Page> fetchPage(const QString& address, const char* types, const Site& site, const Monitor& monitor,
                         IfAbsent ifAbsent = IfAbsent::Fail);

struct Excerpt {
    QByteArray bytes;
    std::uint64_t fileSize = 0;
};
/// A small part of a file. Nothing if the server gives only whole files.
Expected<std::optional<Excerpt>> fetchExcerpt(const QString& address, std::uint64_t offset, size_t count,
                                              const Site& site, const Monitor& monitor);

/// Continues `partial` to the end of the remote file, across drops, and returns the SHA-256 of all that it then holds.
/// `size` is zero if unknown. The file is kept on failure, so that a later run can go on from there.
Expected<std::string> download(const QString& address, const Path& partial, std::uint64_t size, const Site& site,
                               const Monitor& monitor);

} // namespace core

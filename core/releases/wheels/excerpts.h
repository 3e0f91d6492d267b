#pragma once

#include "core/releases/http.h"

#include <span>

namespace core {

/// Reads a remote file in parts.
class Excerpts {
public:
    Excerpts(QString address, Site site, const Monitor& monitor)
        : m_address(std::move(address)), m_site(std::move(site)), m_monitor(monitor) {}

    /// A wheel's directory, RECORD and licence are near its end, so that is fetched at once. `listedSize` is zero if
    /// unknown. Returns the file's size, or zero if the server gives no parts.
    Expected<std::uint64_t> fetchEnd(std::uint64_t listedSize);
    /// Fetches these bytes in one request, in place of any that were held, for the many small reads that will follow.
    Expected<> hold(std::uint64_t offset, std::uint64_t count);
    Expected<> read(std::uint64_t offset, std::span<char> buffer) const;

private:
    Expected<Excerpt> fetch(std::uint64_t offset, size_t count) const;

    QString m_address;
    Site m_site;
    const Monitor& m_monitor;
    std::uint64_t m_heldOffset = 0;
    Excerpt m_held;
};

} // namespace core

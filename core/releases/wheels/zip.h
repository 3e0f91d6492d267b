#pragma once

// Reads single members of a zip, wherever its bytes are. libarchive cannot: it wants the whole file at hand, and
// inflates with zlib. Anything unusual is left to it all the same.

#include "core/model/release.h"

#include <span>

namespace core {

/// Fills the buffer with the file's bytes from that offset on.
using ReadAt = std::function<Expected<>(std::uint64_t offset, std::span<char> buffer)>;

struct ZipMember {
    std::string name;
    std::uint64_t headerOffset = 0, packedSize = 0, size = 0;
    std::uint32_t crc = 0;
    bool isDeflated = false; ///< Or else it is stored as it is.

    bool operator==(const ZipMember&) const = default;
};

/// The files in a zip's central directory. None if it is no zip, is damaged, or has anything but plain files and
/// folders.
Expected<std::vector<ZipMember>> readZipDirectory(const ReadAt& read, std::uint64_t fileSize);

/// Checks the member's size and CRC too. `shownAs` names the zip in messages.
Expected<> unzip(const ZipMember& member, const ReadAt& read, const ByteSink& sink, const Path& shownAs);
Expected<std::string> textOfMember(const ZipMember& member, const ReadAt& read, const Path& shownAs);

} // namespace core

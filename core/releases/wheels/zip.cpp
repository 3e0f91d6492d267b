// The layouts are those of PKWARE's APPNOTE.TXT, sections 4.3 and 4.5.3.

#include "core/releases/wheels/zip.h"

#include "core/releases/damage.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <sys/stat.h>

namespace core {
namespace {

/// Stands for a number that only the Zip64 records hold.
constexpr std::uint64_t inZip64 = 0xffffffff;

/// A little-endian number. Bytes beyond the end count as zero, and the checks that follow refuse the result.
std::uint64_t numberAt(std::string_view bytes, size_t offset, size_t width) {
    std::uint64_t number = 0;
    for (size_t index = 0; index < width && offset + index < bytes.size(); ++index)
        number |= std::uint64_t{static_cast<unsigned char>(bytes[offset + index])} << (8 * index);
    return number;
}

Expected<std::string> bytesAt(const ReadAt& read, std::uint64_t offset, size_t count) {
    std::string bytes(count, '\0');
    TRY(read(offset, bytes));
    return bytes;
}

/// Empty if there is none that a wheel could have.
Expected<std::string> centralDirectory(const ReadAt& read, std::uint64_t fileSize) {
    constexpr std::uint64_t largestDirectory = 4 << 20; // PyTorch's has more than a megabyte.
    constexpr size_t endSize = 22;
    constexpr size_t zip64EndSize = 56 + 20; // With its locator.
    if (fileSize < endSize + zip64EndSize)
        return "";
    const std::string tail = TRY(bytesAt(read, fileSize - endSize - zip64EndSize, endSize + zip64EndSize));
    const std::string_view end = std::string_view(tail).substr(zip64EndSize);
    if (!end.starts_with("PK\5\6")) // A wheel has no comment after it.
        return "";
    const bool isZip64 = tail.starts_with("PK\6\6");
    const std::uint64_t size = isZip64 ? numberAt(tail, 40, 8) : numberAt(end, 12, 4);
    const std::uint64_t offset = isZip64 ? numberAt(tail, 48, 8) : numberAt(end, 16, 4);
    if (size > std::min(largestDirectory, fileSize) || offset > fileSize - size)
        return "";
    return bytesAt(read, offset, size);
}

void takeZip64Numbers(ZipMember& member, std::string_view extras) {
    constexpr int zip64Tag = 1;
    for (size_t at = 0; at + 4 <= extras.size(); at += 4 + numberAt(extras, at + 2, 2)) {
        if (numberAt(extras, at, 2) != zip64Tag)
            continue;
        size_t next = at + 4;
        for (std::uint64_t* number : {&member.size, &member.packedSize, &member.headerOffset})
            if (*number == inZip64)
                *number = numberAt(extras, std::exchange(next, next + 8), 8);
    }
}

/// Takes the first entry off the directory. Nothing if it is not plain.
std::optional<ZipMember> takeEntry(std::string_view& directory) {
    constexpr size_t fixedSize = 46;
    constexpr int deflated = 8;
    const std::string_view entry = directory;
    const size_t nameSize = numberAt(entry, 28, 2);
    const size_t extrasSize = numberAt(entry, 30, 2);
    const size_t entrySize = fixedSize + nameSize + extrasSize + numberAt(entry, 32, 2);
    if (!entry.starts_with("PK\1\2") || entrySize > entry.size())
        return std::nullopt;
    directory.remove_prefix(entrySize);

    const std::uint64_t method = numberAt(entry, 10, 2);
    const bool isEncrypted = (numberAt(entry, 8, 2) & 1) != 0;
    const bool isLink = S_ISLNK(numberAt(entry, 40, 2));
    if (isEncrypted || isLink || (method != 0 && method != deflated))
        return std::nullopt;
    ZipMember member{.name = std::string(entry.substr(fixedSize, nameSize)),
                     .headerOffset = numberAt(entry, 42, 4),
                     .packedSize = numberAt(entry, 20, 4),
                     .size = numberAt(entry, 24, 4),
                     .crc = static_cast<std::uint32_t>(numberAt(entry, 16, 4)),
                     .isDeflated = method == deflated};
    takeZip64Numbers(member, entry.substr(fixedSize + nameSize, extrasSize));
    return member;
}

/// Inflates a raw stream piece by piece. libdeflate is an eighth faster than ISA-L, but needs a whole file in memory,
/// and cuBLASLt has 750 MB. Inflating ahead of the copying would cost 90 MB for about a tenth of the time.
class Inflater {
public:
    Inflater() { isal_inflate_init(m_state.get()); }

    /// Returns whether the data was sound.
    Expected<bool> feed(std::span<char> input, const ByteSink& sink) {
        m_state->next_in = reinterpret_cast<std::uint8_t*>(input.data());
        m_state->avail_in = static_cast<std::uint32_t>(input.size());
        do {
            m_state->next_out = reinterpret_cast<std::uint8_t*>(m_output.data());
            m_state->avail_out = static_cast<std::uint32_t>(m_output.size());
            if (isal_inflate(m_state.get()) != ISAL_DECOMP_OK)
                return false;
            TRY(sink({m_output.data(), m_output.size() - m_state->avail_out}));
        } while (m_state->avail_out == 0 && m_state->block_state != ISAL_BLOCK_FINISH);
        return true;
    }

private:
    std::unique_ptr<inflate_state> m_state = std::make_unique<inflate_state>();
    std::vector<char> m_output = std::vector<char>(512 << 10);
};

} // namespace

Expected<std::vector<ZipMember>> readZipDirectory(const ReadAt& read, std::uint64_t fileSize) {
    const std::string directory = TRY(centralDirectory(read, fileSize));
    std::vector<ZipMember> members;
    for (std::string_view rest = directory; !rest.empty();) {
        const std::optional<ZipMember> member = takeEntry(rest);
        if (!member || member->packedSize > fileSize || member->headerOffset > fileSize - member->packedSize)
            return std::vector<ZipMember>();
        if (!member->name.ends_with('/'))
            members.push_back(*member);
    }
    return members;
}

Expected<> unzip(const ZipMember& member, const ReadAt& read, const ByteSink& sink, const Path& shownAs) {
    constexpr size_t headerSize = 30;
    constexpr std::uint64_t pieceSize = 256 << 10;
    const std::string header = TRY(bytesAt(read, member.headerOffset, headerSize + member.name.size()));
    if (!header.starts_with("PK\3\4") || !header.ends_with(member.name))
        return damaged(shownAs, Damage::Corrupt);
    const std::uint64_t start = member.headerOffset + header.size() + numberAt(header, 28, 2);

    std::uint64_t size = 0;
    std::uint32_t crc = 0;
    const ByteSink checkedSink = [&](std::string_view piece) -> Expected<> {
        size += piece.size();
        crc = crc32_gzip_refl(crc, reinterpret_cast<const unsigned char*>(piece.data()), piece.size());
        if (size > member.size || (size == member.size && crc != member.crc))
            return damaged(shownAs, Damage::Corrupt);
        return sink(piece);
    };
    Inflater inflater;
    std::vector<char> input;
    for (std::uint64_t done = 0; done < member.packedSize; done += input.size()) {
        input.resize(std::min(pieceSize, member.packedSize - done));
        TRY(read(start + done, input));
        if (!member.isDeflated)
            TRY(checkedSink({input.data(), input.size()}));
        else if (!TRY(inflater.feed(input, checkedSink)))
            return damaged(shownAs, Damage::Corrupt);
    }
    return size == member.size ? Expected<>() : damaged(shownAs, Damage::Corrupt);
}

Expected<std::string> textOfMember(const ZipMember& member, const ReadAt& read, const Path& shownAs) {
    std::string text;
    const auto add = [&](std::string_view piece) -> Expected<> {
        text += piece;
        return {};
    };
    TRY(unzip(member, read, add, shownAs));
    return text;
}

} // namespace core

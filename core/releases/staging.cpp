#include "core/releases/staging.h"

#include "core/releases/damage.h"
#include "installer/os/hashing.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace core {
namespace {

/// Not /tmp, which is often memory, and not the home folder, which often has a small quota.
Path stagingFolder() {
    return qEnvironmentVariable("TMPDIR", "/var/tmp").toStdString();
}

tl::unexpected<Error> stagingError(const installer::Error& fault) {
    const QString cause =
        fault.code == installer::ErrorCode::NoSpace
            ? phrase(Text::tr("There is not enough disk space in %1 to unpack the archive."), stagingFolder())
            : explain(fault).cause;
    return refuse(cause, Text::tr("Free some space there, or set TMPDIR to another folder to unpack in."));
}

bool hasRoomFor(const installer::Fd& file, std::uint64_t size) {
    struct statvfs space {};
    return fstatvfs(file.get(), &space) == 0 && size <= space.f_bavail * space.f_frsize;
}

/// A header's hash is needed for the plan. A library is hashed once, by the transaction.
Hashing hashingFor(std::uint64_t size) {
    constexpr std::uint64_t largestHeader = 2 << 20;
    return size <= largestHeader ? Hashing::On : Hashing::Off;
}

} // namespace

Expected<Content> contentOf(const Path& file) {
    std::error_code ignored;
    return Content{file, fs::file_size(file, ignored), TRY(explained(installer::hashFile(file))), {}};
}

Expected<> sendContent(const Content& content, const ByteSink& sink, const Monitor& monitor) {
    if (content.archive)
        return content.archive->send(content.member, sink, monitor);
    if (content.source.empty())
        return sink(content.text);
    const installer::Fd file = TRY(explained(installer::openForReading(content.source)));
    Expected<> taken;
    const auto pass = [&](std::string_view piece) {
        taken = sink(piece);
        return taken ? installer::Result<>() : installer::fail(installer::ErrorCode::Cancelled);
    };
    const auto size = installer::readInto(file.get(), pass, content.source, content.size);
    TRY(taken);
    if (TRY(explained(size)) != content.size)
        return tl::unexpected(explain({installer::ErrorCode::StalePlan, content.source}));
    return {};
}

Expected<std::string> peekAt(const Content& content, const Monitor& monitor) {
    std::string text;
    const auto add = [&](std::string_view piece) -> Expected<> {
        text += piece;
        return {};
    };
    TRY(content.archive ? content.archive->peek(content.member, add, monitor) : sendContent(content, add, monitor));
    if (content.archive && installer::sha256Of(text) != content.sha256)
        return damaged(content.member, Damage::Corrupt);
    return text;
}

Expected<std::unique_ptr<StagedFile>> StagedFile::create(std::uint64_t expectedSize, const Path& nearby) {
    // Many network file systems cannot make a file without a name.
    if (installer::Fd file(open(nearby.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
        file && hasRoomFor(file, expectedSize))
        return std::make_unique<StagedFile>(std::move(file), nearby, expectedSize, true);
    std::string name = stagingFolder() / "cudnn-setup-XXXXXX";
    installer::Fd file(mkostemp(name.data(), O_CLOEXEC));
    if (!file || unlink(name.c_str()) != 0)
        return stagingError(installer::systemError(stagingFolder()).value());
    if (!hasRoomFor(file, expectedSize))
        return stagingError({installer::ErrorCode::NoSpace});
    return std::make_unique<StagedFile>(std::move(file), stagingFolder(), expectedSize, false);
}

StagedFile::StagedFile(installer::Fd file, Path folder, std::uint64_t expectedSize, bool willStay)
    : m_file(std::move(file)), m_folder(std::move(folder)), m_willStay(willStay),
      m_writer(m_file.get(), m_folder, hashingFor(expectedSize)) {}

tl::unexpected<Error> StagedFile::failure(const installer::Error& fault) const {
    return m_willStay ? tl::unexpected(explain(fault)) : stagingError(fault);
}

Expected<> StagedFile::append(std::string_view bytes) {
    // What is to stay goes to the disk early, so that its sync finds little left to do.
    constexpr std::uint64_t flushStep = 16 << 20;
    if (m_willStay && m_writer.size() > m_flushedSize + flushStep) {
        m_flushedSize = m_writer.size();
        sync_file_range(m_file.get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    }
    const installer::Result<> written = m_writer.append(bytes);
    return written ? Expected<>() : failure(written.error());
}

Expected<Content> StagedFile::finish() {
    const installer::Result<std::string> hash = m_writer.finish();
    if (!hash)
        return failure(hash.error());
    const Path source = "/proc/self/fd/" + std::to_string(m_file.get());
    return Content{source, m_writer.size(), *hash, std::make_shared<installer::Fd>(std::move(m_file))};
}

Expected<Content> stageBeginning(std::string_view beginning, std::uint64_t size) {
    installer::Fd file(memfd_create("beginning", MFD_CLOEXEC));
    const Path source = "/proc/self/fd/" + std::to_string(file.get());
    if (!file || ftruncate(file.get(), static_cast<off_t>(size)) != 0)
        return tl::unexpected(outOfResources());
    TRY(explained(installer::writeAll(file.get(), beginning, source)));
    return Content{.source = source, .size = size, .holder = std::make_shared<installer::Fd>(std::move(file))};
}

} // namespace core

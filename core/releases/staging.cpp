#include "core/releases/staging.h"

#include "installer/os/hashing.h"

#include <fcntl.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace core {
namespace {

/// Not /tmp, which is often memory, and not the home folder, which often has a small quota.
Path stagingFolder() {
    return qEnvironmentVariable("TMPDIR", "/var/tmp").toStdString();
}

tl::unexpected<Error> stagingError(const installer::Fault& fault) {
    const QString cause =
        fault.code == installer::FaultCode::NoSpace
            ? phrase(Text::tr("There is not enough disk space in %1 to unpack the archive."), stagingFolder())
            : explain(fault).cause;
    return refuse(cause, Text::tr("Free some space there, or set TMPDIR to another folder to unpack in."));
}

} // namespace

Expected<Content> contentOf(const Path& file) {
    std::error_code ignored;
    return Content{file, fs::file_size(file, ignored), TRY(explained(installer::hashFile(file))), {}};
}

Expected<std::unique_ptr<StagedFile>> StagedFile::create(std::uint64_t expectedSize) {
    std::string name = stagingFolder() / "cudnn-setup-XXXXXX";
    installer::Fd file(mkostemp(name.data(), O_CLOEXEC));
    struct statvfs space {};
    if (!file || unlink(name.c_str()) != 0 || fstatvfs(file.get(), &space) != 0)
        return stagingError(installer::systemFault(stagingFolder()).value());
    if (expectedSize > space.f_bavail * space.f_frsize)
        return stagingError({installer::FaultCode::NoSpace});
    return std::make_unique<StagedFile>(std::move(file));
}

StagedFile::StagedFile(installer::Fd file) : m_file(std::move(file)), m_writer(m_file.get(), stagingFolder()) {}

Expected<> StagedFile::append(std::string_view bytes) {
    const installer::Result<> written = m_writer.append(bytes);
    return written ? Expected<>() : stagingError(written.error());
}

Expected<Content> StagedFile::finish() {
    const installer::Result<std::string> hash = m_writer.finish();
    if (!hash)
        return stagingError(hash.error());
    const Path source = "/proc/self/fd/" + std::to_string(m_file.get());
    return Content{source, m_writer.size(), *hash, std::make_shared<installer::Fd>(std::move(m_file))};
}

} // namespace core

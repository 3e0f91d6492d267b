#include "installer/os/file.h"

#include <algorithm>
#include <array>
#include <memory>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace installer {

void Fd::close() {
    if (m_descriptor >= 0)
        ::close(std::exchange(m_descriptor, -1));
}

Result<Fd> openForReading(const Path& path) {
    Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status {};
    if (!file || fstat(file.get(), &status) != 0)
        return systemError(path);
    if (!S_ISREG(status.st_mode))
        return fail(ErrorCode::System, path, std::strerror(S_ISDIR(status.st_mode) ? EISDIR : ESPIPE));
    return file;
}

Result<> writeAll(int descriptor, std::string_view bytes, const Path& name) {
    while (!bytes.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(descriptor, bytes.data(), bytes.size()));
        if (written < 0)
            return systemError(name);
        bytes.remove_prefix(static_cast<size_t>(written));
    }
    return {};
}

Result<std::uint64_t> readInto(int descriptor, const Sink& sink, const Path& name, std::uint64_t limit) {
    using Buffer = std::array<char, 256 << 10>;
    const auto buffer = std::make_unique_for_overwrite<Buffer>();
    std::uint64_t total = 0;
    while (total < limit) {
        const size_t wanted = std::min<std::uint64_t>(buffer->size(), limit - total);
        const ssize_t got = TEMP_FAILURE_RETRY(::read(descriptor, buffer->data(), wanted));
        if (got < 0)
            return systemError(name);
        if (got == 0)
            break;
        TRY(sink({buffer->data(), static_cast<size_t>(got)}));
        total += static_cast<size_t>(got);
    }
    return total;
}

Result<std::string> readAll(int descriptor, const Path& name) {
    constexpr size_t largestText = 64 << 20;
    std::string text;
    const auto append = [&](std::string_view piece) -> Result<> {
        text += piece;
        if (text.size() > largestText)
            return fail(ErrorCode::System, name, std::strerror(EFBIG));
        return {};
    };
    TRY(readInto(descriptor, append, name));
    return text;
}

Result<std::string> readText(const Path& path) {
    const Fd file = TRY(openForReading(path));
    return readAll(file.get(), path);
}

Result<std::vector<Path>> readFolder(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        entries.push_back(entry->path());
    errno = error.value();
    if (error && errno != ENOENT && errno != ENOTDIR)
        return systemError(folder);
    std::sort(entries.begin(), entries.end(), [](const Path& a, const Path& b) { return a.native() < b.native(); });
    return entries;
}

std::vector<Path> listFolder(const Path& folder) {
    return readFolder(folder).value_or(std::vector<Path>());
}

} // namespace installer

#include "installer/os/file.h"

#include <algorithm>
#include <array>
#include <memory>

#include <dirent.h>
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
    if (struct stat status{}; fstat(descriptor, &status) == 0)
        text.reserve(std::min(static_cast<size_t>(status.st_size), largestText));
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

Result<std::vector<Path>> readFolder(const Path& folder, std::string_view ending) {
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(folder.c_str()), closedir);
    if (!stream && errno != ENOENT && errno != ENOTDIR)
        return systemError(folder);
    std::vector<std::string> names;
    for (errno = 0; const dirent* entry = stream ? readdir(stream.get()) : nullptr; errno = 0)
        if (const std::string_view name = entry->d_name; name != "." && name != ".." && name.ends_with(ending))
            names.emplace_back(name);
    if (errno != 0)
        return systemError(folder);
    std::ranges::sort(names);
    std::vector<Path> entries;
    entries.reserve(names.size());
    for (const std::string& name : names)
        entries.push_back(folder / name);
    return entries;
}

std::vector<Path> listFolder(const Path& folder) {
    return readFolder(folder).value_or(std::vector<Path>());
}

} // namespace installer

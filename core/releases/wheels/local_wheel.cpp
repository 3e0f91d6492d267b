#include "core/releases/wheels/local_wheel.h"

#include <unistd.h>

namespace core {

Expected<> readExactly(int file, std::uint64_t offset, std::span<char> buffer, const Path& shownAs) {
    const ssize_t got = TEMP_FAILURE_RETRY(pread(file, buffer.data(), buffer.size(), static_cast<off_t>(offset)));
    if (got != std::ssize(buffer))
        return damaged(shownAs, got < 0 ? Damage::Unreadable : Damage::CutShort);
    return {};
}

std::shared_ptr<LocalWheel> LocalWheel::open(const Path& file) {
    installer::Result<installer::Fd> opened = installer::openForReading(file);
    if (!opened)
        return nullptr;
    const auto read = [&](std::uint64_t offset, std::span<char> buffer) {
        return readExactly(opened->get(), offset, buffer, file);
    };
    const auto size = static_cast<std::uint64_t>(lseek(opened->get(), 0, SEEK_END));
    std::optional<WheelContents> contents = readWheelContents(read, size, file).value_or(std::nullopt);
    return contents ? std::make_shared<LocalWheel>(*std::move(contents), *std::move(opened), file) : nullptr;
}

Expected<> LocalWheel::send(const std::string& member, const ByteSink& sink, const Monitor& monitor) {
    const auto read = [&](std::uint64_t offset, std::span<char> buffer) {
        return readExactly(m_file.get(), offset, buffer, m_name);
    };
    const auto unlessCancelled = [&](std::string_view piece) {
        return monitor.isCancelled() ? cancelled() : sink(piece);
    };
    return unzip(fileNamed(member), read, unlessCancelled, m_name);
}

} // namespace core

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

Expected<> LocalWheel::unpack(const std::string& member, const ByteSink& sink) const {
    const auto read = [&](std::uint64_t offset, std::span<char> buffer) {
        return readExactly(m_file.get(), offset, buffer, m_name);
    };
    return unzip(fileNamed(member), read, sink, m_name);
}

void LocalWheel::unpackAhead(const std::vector<std::string>& members) {
    constexpr double memory = 64 << 20; // More was no faster.
    double total = 1;
    for (const std::string& member : members)
        total += static_cast<double>(fileNamed(member).size);
    // The same share of each, so that what is left to do keeps pace with the disk throughout.
    for (const std::string& member : members) {
        const auto share = static_cast<std::uint64_t>(static_cast<double>(fileNamed(member).size) * memory / total);
        m_ahead[member] =
            ReadAhead::start([this, member](const ByteSink& sink) { return unpack(member, sink); }, share);
    }
}

Expected<> LocalWheel::send(const std::string& member, const ByteSink& sink, const Monitor& monitor) {
    const auto unlessCancelled = [&](std::string_view piece) {
        return monitor.isCancelled() ? cancelled() : sink(piece);
    };
    if (const std::unique_ptr<ReadAhead> ahead = std::move(m_ahead[member]))
        return ahead->drainInto(unlessCancelled);
    return unpack(member, unlessCancelled);
}

} // namespace core

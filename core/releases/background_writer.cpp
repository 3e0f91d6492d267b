#include "core/releases/background_writer.h"

#include "installer/os/file.h"

namespace core {

using installer::Result;

BackgroundWriter::BackgroundWriter(int file, Path name, Hashing hashing)
    : m_file(file), m_name(std::move(name)), m_hashing(hashing) {
    m_spare.reserve(2 * mostQueued); // So that the thread never allocates, where nothing could catch a failure.
    m_thread = std::thread([this] { writeQueued(); });
}

Result<> BackgroundWriter::adoptExisting() {
    const auto add = [this](std::string_view piece) -> Result<> {
        m_digest.add(piece);
        return {};
    };
    m_size = TRY(installer::readInto(m_file, add, m_name));
    return {};
}

void BackgroundWriter::stop() {
    {
        const std::lock_guard lock(m_mutex);
        m_closed = true;
    }
    m_changed.notify_all();
    if (m_thread.joinable())
        m_thread.join();
}

void BackgroundWriter::writeQueued() {
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_closed || !m_queue.empty(); });
        if (m_queue.empty())
            return;
        std::string piece = std::move(m_queue.front());
        m_queue.pop_front();
        // After a failed write, a later piece would leave a hole in what a download resumes from.
        Result<> written = m_written;
        lock.unlock();
        if (m_hashing == Hashing::On)
            m_digest.add(piece);
        written = written.and_then([&] { return installer::writeAll(m_file, piece, m_name); });
        piece.clear();
        lock.lock();
        m_written = written;
        m_spare.push_back(std::move(piece));
        m_changed.notify_all();
    }
}

Result<> BackgroundWriter::append(std::string_view bytes) {
    constexpr size_t fullPiece = 512 << 10;
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_queue.size() < mostQueued; });
    // Small pieces join the one that is waiting, and buffers are used again: a fresh one costs more than the copy.
    if (m_queue.empty() || m_queue.back().size() >= fullPiece) {
        m_queue.push_back(m_spare.empty() ? std::string() : std::move(m_spare.back()));
        m_spare.resize(std::max<size_t>(m_spare.size(), 1) - 1);
    }
    m_queue.back() += bytes;
    m_size += bytes.size();
    m_changed.notify_all();
    return m_written;
}

Result<std::string> BackgroundWriter::finish() {
    stop();
    TRY(m_written);
    return m_hashing == Hashing::On ? m_digest.finish() : "";
}

} // namespace core

#pragma once

// Lets writing a file overlap with producing it.

#include "core/base/paths.h"
#include "core/base/ranges.h"
#include "installer/plan/digest.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace core {

enum class Hashing { Off, On };

/// Writes, and hashes if asked to, on another thread, while the caller decodes or downloads the next piece.
class BackgroundWriter {
public:
    /// `name` is only for error messages.
    BackgroundWriter(int file, Path name, Hashing hashing);
    BackgroundWriter(const BackgroundWriter&) = delete;
    BackgroundWriter& operator=(const BackgroundWriter&) = delete;
    ~BackgroundWriter() { stop(); }

    /// Counts and hashes what the file holds already. Call it before anything is appended.
    installer::Result<> adoptExisting();
    installer::Result<> append(std::string_view bytes);
    /// Waits until all is written, and gives its SHA-256; empty if it was not hashed.
    installer::Result<std::string> finish();
    std::uint64_t size() const { return m_size; }

private:
    static constexpr size_t mostQueued = 16;

    void writeQueued();
    void stop();

    int m_file;
    Path m_name;
    Hashing m_hashing;
    installer::Digest m_digest;
    std::uint64_t m_size = 0;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::string> m_queue;
    std::vector<std::string> m_spare;
    bool m_closed = false;
    installer::Result<> m_written;
    std::thread m_thread;
};

} // namespace core

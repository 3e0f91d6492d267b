#pragma once

#include "core/releases/cache.h"

#include <atomic>
#include <future>
#include <mutex>

namespace core {

/// A download into the cache that runs on its own thread, and can be read while it grows. What is read before `finish`
/// has passed is not yet checked against the hash.
class StreamingDownload {
public:
    static Expected<std::unique_ptr<StreamingDownload>> start(const Offer& offer, const Cache& cache,
                                                              const Monitor& monitor);
    StreamingDownload(const Offer& offer, const Cache& cache);
    StreamingDownload(const StreamingDownload&) = delete;
    StreamingDownload& operator=(const StreamingDownload&) = delete;
    /// Stops it. What has come is kept for a later run.
    ~StreamingDownload() { m_isStopped = true; }

    int descriptor() const { return m_file.get(); }
    /// Waits until the file has so many bytes. Returns false if it never will.
    bool awaitBytes(std::uint64_t count, const Monitor& monitor);
    /// Waits for the end, and gives the file if its hash is right.
    Expected<Path> finish(const Monitor& monitor);

private:
    /// Waits a moment, unless the download has ended. Returns whether it has.
    bool hasEnded(const Monitor& monitor, std::chrono::milliseconds wait);

    installer::Fd m_file;
    std::atomic<bool> m_isStopped = false;
    std::mutex m_mutex;
    Progress m_progress;                           ///< The latest, for the waiting thread to pass on.
    std::shared_future<Expected<Path>> m_download; ///< Last, so that it is waited for first.
};

} // namespace core

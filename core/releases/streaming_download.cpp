#include "core/releases/streaming_download.h"

#include "core/base/background.h"
#include "core/scan/disk_reader.h"

#include <fcntl.h>
#include <unistd.h>

namespace core {

using namespace std::chrono_literals;

Expected<std::unique_ptr<StreamingDownload>> StreamingDownload::start(const Offer& offer, const Cache& cache,
                                                                      const Monitor& monitor) {
    const Path partial = TRY(cache.makeRoomFor(offer));
    // What an earlier run left may be wrong, and would be fetched again from zero. So it is read only once it is whole.
    const bool startsAfresh = currentFactsOf(partial).size == 0 && !cache.has(offer);
    installer::Fd growing(startsAfresh ? open(partial.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0644) : -1);
    auto download = std::make_unique<StreamingDownload>(offer, cache);
    download->m_file =
        growing ? std::move(growing) : TRY(explained(installer::openForReading(TRY(download->finish(monitor)))));
    return download;
}

StreamingDownload::StreamingDownload(const Offer& offer, const Cache& cache) {
    //: %1 is a release or a package.
    m_progress.activity = phrase(Text::tr("Downloading %1"), offer.title());
    const auto note = [this, downloading = m_progress.activity](const Progress& progress) {
        const std::lock_guard lock(m_mutex);
        m_progress = progress;
        if (progress.doneBytes > 0) // Or else it says why it waits.
            m_progress.activity = downloading;
    };
    const Monitor own{.report = note, .isCancelled = [this] { return m_isStopped.load(); }};
    m_download = inBackground([=] { return guarded([&] { return cache.download(offer, own); }); });
}

bool StreamingDownload::hasEnded(const Monitor& monitor, std::chrono::milliseconds wait) {
    std::unique_lock lock(m_mutex);
    const Progress progress = m_progress;
    lock.unlock();
    monitor.report(progress);
    if (monitor.isCancelled())
        m_isStopped = true;
    if (m_download.wait_for(wait) == std::future_status::timeout)
        return false;
    m_download.wait(); // Where no thread was to be had, this does the work.
    return true;
}

bool StreamingDownload::awaitBytes(std::uint64_t count, const Monitor& monitor) {
    const auto hasThem = [&] { return static_cast<std::uint64_t>(lseek(m_file.get(), 0, SEEK_END)) >= count; };
    for (auto wait = 0ms; !hasEnded(monitor, wait); wait = 5ms)
        if (hasThem())
            return true;
    return hasThem();
}

Expected<Path> StreamingDownload::finish(const Monitor& monitor) {
    while (!hasEnded(monitor, 20ms)) {
    }
    return m_download.get();
}

} // namespace core

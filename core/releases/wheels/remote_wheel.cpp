#include "core/releases/wheels/remote_wheel.h"

#include "core/releases/wheels/local_wheel.h"

namespace core {
namespace {

/// Reads a remote file in parts. A wheel's directory, RECORD and licence are near its end, so that is fetched at once.
class Excerpts {
public:
    Excerpts(const Offer& offer, const Monitor& monitor) : m_offer(offer), m_monitor(monitor) {}

    /// Returns the file's size, or zero if the server gives no parts.
    Expected<std::uint64_t> fetchEnd() {
        constexpr std::uint64_t usualNeed = 32 << 10;
        // Some servers refuse a range that is counted from the end.
        const std::uint64_t size = m_offer.size > 0 ? m_offer.size : TRY(fetch(0, 1)).value_or(Excerpt()).fileSize;
        if (size == 0)
            return 0;
        m_endOffset = size - std::min(size, usualNeed);
        const Excerpt end = TRY(fetch(m_endOffset, size - m_endOffset)).value_or(Excerpt());
        m_end = end.bytes.toStdString();
        return end.fileSize == size ? size : 0;
    }

    Expected<> read(std::uint64_t offset, std::span<char> buffer) const {
        const std::string bytes = offset >= m_endOffset || buffer.empty()
                                      ? m_end.substr(std::min<std::uint64_t>(offset - m_endOffset, m_end.size()))
                                      : TRY(fetch(offset, buffer.size())).value_or(Excerpt()).bytes.toStdString();
        if (bytes.copy(buffer.data(), buffer.size()) != buffer.size())
            return damaged(m_offer.shownAddress().toStdString(), Damage::CutShort);
        return {};
    }

private:
    Expected<std::optional<Excerpt>> fetch(std::uint64_t offset, size_t count) const {
        return fetchExcerpt(m_offer.address, offset, count, m_offer.site, m_monitor);
    }

    const Offer& m_offer;
    const Monitor& m_monitor;
    std::uint64_t m_endOffset = 0;
    std::string m_end;
};

} // namespace

Expected<std::shared_ptr<RemoteWheel>> RemoteWheel::open(Offer& offer, const Cache& cache, const Monitor& monitor) {
    Excerpts excerpts(offer, monitor);
    const std::uint64_t size = TRY(excerpts.fetchEnd());
    if (size == 0)
        return nullptr;
    offer.size = size;
    const auto read = [&](std::uint64_t offset, std::span<char> buffer) { return excerpts.read(offset, buffer); };
    std::optional<WheelContents> contents = TRY(readWheelContents(read, size, offer.shownAddress().toStdString()));
    return contents ? std::make_shared<RemoteWheel>(*std::move(contents), offer, cache) : nullptr;
}

Expected<StreamingDownload*> RemoteWheel::download(const Monitor& monitor) {
    if (!m_download)
        m_download = TRY(StreamingDownload::start(m_offer, m_cache, monitor));
    return m_download.get();
}

Expected<Path> RemoteWheel::wholeFile(const Monitor& monitor) {
    Expected<Path> file = TRY(download(monitor))->finish(monitor);
    if (!file)
        m_download.reset(); // So that the plan can be tried again.
    return file;
}

Expected<> RemoteWheel::send(const std::string& member, const ByteSink& sink, const Monitor& monitor) {
    StreamingDownload* download = TRY(this->download(monitor));
    const Path shownAs = m_offer.shownAddress().toStdString();
    const auto read = [&](std::uint64_t offset, std::span<char> buffer) {
        // A download that starts again from zero takes back bytes that were there a moment ago.
        const auto tryOnce = [&] {
            download->awaitBytes(offset + buffer.size(), monitor);
            return readExactly(download->descriptor(), offset, buffer, shownAs);
        };
        return tryOnce().or_else([&](const Error&) { return tryOnce(); });
    };
    bool sinkFailed = false;
    const auto pass = [&](std::string_view piece) {
        Expected<> taken = sink(piece);
        sinkFailed = !taken;
        return taken;
    };
    Expected<> sent = unzip(fileNamed(member), read, pass, shownAs);
    if (sinkFailed)
        m_download.reset();
    else if (!sent) // A failed download, or a wrong hash, is the truer cause.
        TRY(wholeFile(monitor));
    return sent;
}

Expected<> RemoteWheel::finish(const Monitor& monitor) {
    const Path file = TRY(wholeFile(monitor));
    const std::shared_ptr<LocalWheel> local = LocalWheel::open(file);
    if (!local || local->contents() != contents())
        return refuse(phrase(Text::tr("%1 changed after this plan was drawn up."), m_offer.shownAddress()),
                      Text::tr("Start again to get a current plan."));
    if (!m_offer.isCudnn())
        return {};
    // The plan went by names alone. Now the files can be judged by their content, as a local wheel's are.
    return requireAsOffered(TRY(readRelease({file}, {}, monitor)), m_offer);
}

} // namespace core

#include "core/releases/wheels/remote_wheel.h"

#include "core/releases/wheels/excerpts.h"
#include "core/releases/wheels/local_wheel.h"

namespace core {

Expected<std::shared_ptr<RemoteWheel>> RemoteWheel::open(Offer& offer, const Cache& cache, const Monitor& monitor) {
    Excerpts excerpts(offer.address, offer.site, monitor);
    const std::uint64_t size = TRY(excerpts.fetchEnd(offer.size));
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

Expected<> RemoteWheel::peek(const std::string& member, const ByteSink& sink, const Monitor& monitor) {
    constexpr std::uint64_t longestHeader = 4 << 10;
    const ZipMember& file = fileNamed(member);
    Excerpts excerpts(m_offer.address, m_offer.site, monitor);
    TRY(excerpts.hold(file.headerOffset, std::min(file.packedSize + longestHeader, m_offer.size - file.headerOffset)));
    const auto read = [&](std::uint64_t offset, std::span<char> buffer) { return excerpts.read(offset, buffer); };
    return unzip(file, read, sink, m_offer.shownAddress().toStdString());
}

Expected<> RemoteWheel::begin(const Monitor& monitor) {
    TRY(download(monitor));
    return {};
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

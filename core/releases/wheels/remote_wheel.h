#pragma once

#include "core/releases/streaming_download.h"
#include "core/releases/wheels/wheel.h"

namespace core {

/// A wheel on a package index. Only its directory has been read. Its download starts when a plan is carried out, and
/// each file is unpacked as its bytes come.
class RemoteWheel : public Wheel {
public:
    /// Null if the server gives no parts of files, or the wheel is unusual. It must then be downloaded first.
    /// The offer learns its size, which an index need not list.
    static Expected<std::shared_ptr<RemoteWheel>> open(Offer& offer, const Cache& cache, const Monitor& monitor);
    RemoteWheel(WheelContents contents, Offer offer, Cache cache)
        : Wheel(std::move(contents)), m_offer(std::move(offer)), m_cache(std::move(cache)) {}

    Expected<> send(const std::string& member, const ByteSink& sink, const Monitor& monitor) override;
    Expected<> peek(const std::string& member, const ByteSink& sink, const Monitor& monitor) override;
    Expected<> begin(const Monitor& monitor) override;
    /// The download must have the published hash, and be all that its directory promised.
    Expected<> finish(const Monitor& monitor) override;
    bool isRemote() const override { return true; }
    const Offer& offer() const { return m_offer; }

private:
    Expected<StreamingDownload*> download(const Monitor& monitor);
    Expected<Path> wholeFile(const Monitor& monitor);

    Offer m_offer;
    Cache m_cache;
    std::unique_ptr<StreamingDownload> m_download;
};

} // namespace core

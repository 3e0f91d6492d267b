#include "core/releases/transfer.h"

#include "core/base/log.h"
#include "core/releases/network_settings.h"

#include <QDeadlineTimer>
#include <QUrl>

#include <thread>

namespace core {
namespace {

/// A server that asks for more is not waited for, and the user is told when to come back.
constexpr std::chrono::seconds longestRetryAfter{120};

bool haveSameOrigin(const QUrl& a, const QUrl& b) {
    const int usualPort = a.scheme() == "https" ? 443 : 80;
    return a.scheme() == b.scheme() && a.host() == b.host() && a.port(usualPort) == b.port(usualPort);
}

bool isWorthRetrying(CURLcode code, long status, bool hasBegun) {
    if (code == CURLE_HTTP_RETURNED_ERROR)
        return (status >= 500 && status != 501) || status == 408 || status == 429;
    // With no network from the start, waiting helps nobody.
    if (code == CURLE_COULDNT_RESOLVE_HOST || code == CURLE_COULDNT_CONNECT)
        return hasBegun;
    return contains(std::array{CURLE_PARTIAL_FILE, CURLE_RECV_ERROR, CURLE_SEND_ERROR, CURLE_GOT_NOTHING,
                               CURLE_OPERATION_TIMEDOUT, CURLE_RANGE_ERROR, CURLE_HTTP2, CURLE_HTTP2_STREAM,
                               CURLE_SSL_CONNECT_ERROR},
                    code);
}

QString nextStepAfter(CURLcode code) {
    if (code == CURLE_SSL_CACERT_BADFILE)
        return Text::tr("Install the package ca-certificates, or name a file of certificates in CURL_CA_BUNDLE.");
    return Text::tr("Check the network and the proxy.");
}

} // namespace

Transfer::Transfer(QString address, Site site, const Monitor& monitor)
    : m_address(std::move(address)), m_site(std::move(site)), m_monitor(monitor) {
    QUrl url(m_address);
    qCDebug(networkLog) << "fetching" << displayed(m_address);
    m_hasLogin = !m_site.login.isEmpty() && haveSameOrigin(url, QUrl(m_site.address));
    if (m_hasLogin)
        url.setUserInfo(m_site.login);
    else if (!m_site.address.isEmpty())
        set(CURLOPT_NETRC, static_cast<long>(CURL_NETRC_OPTIONAL)); // Where pip and uv look too.
    // A redirect may never step down from HTTPS.
    const char* protocols = m_site.address.startsWith("http:") && url.scheme() == "http" ? "http,https" : "https";
    set(CURLOPT_URL, url.toEncoded().constData());
    set(CURLOPT_PROTOCOLS_STR, protocols);
    set(CURLOPT_REDIR_PROTOCOLS_STR, protocols);
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, 10L);
    set(CURLOPT_FAILONERROR, 1L);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_USERAGENT, "cudnn-setup/" CUDNN_SETUP_VERSION);
    set(CURLOPT_CONNECTTIMEOUT, static_cast<long>(m_site.patience.connecting.count()));
    set(CURLOPT_LOW_SPEED_LIMIT, 100L);
    set(CURLOPT_LOW_SPEED_TIME, static_cast<long>(m_site.patience.stall.count()));
    set(CURLOPT_BUFFERSIZE, 512L << 10);
    set(CURLOPT_ERRORBUFFER, m_message.data());
    set(CURLOPT_WRITEFUNCTION, write);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_XFERINFOFUNCTION, tick);
    set(CURLOPT_XFERINFODATA, this);
    set(CURLOPT_NOPROGRESS, 0L);
    if (const Path bundle = m_site.certificates.empty() ? trustedCertificates() : m_site.certificates; !bundle.empty())
        set(CURLOPT_CAINFO, bundle.c_str());
    if (const QByteArray proxy = desktopProxy(url); !proxy.isEmpty())
        set(CURLOPT_PROXY, proxy.constData());
}

void Transfer::accept(const char* types) {
    m_headers.reset(curl_slist_append(nullptr, (std::string("Accept: ") + types).c_str()));
    set(CURLOPT_HTTPHEADER, m_headers.get());
}

void Transfer::limitTo(std::uint64_t offset, size_t count) {
    m_isPartial = true;
    set(CURLOPT_RANGE, phrase("%1-%2", offset, offset + count - 1).toUtf8().constData());
}

Expected<> Transfer::run(const Receiver& receiver) {
    m_receiver = &receiver;
    std::uint64_t furthest = receiver.held();
    for (int failures = 0;;) {
        const std::uint64_t offset = receiver.held();
        set(CURLOPT_RESUME_FROM_LARGE, static_cast<curl_off_t>(offset));
        const CURLcode code = curl_easy_perform(m_curl.get());
        TRY(m_received);
        // On a resume, 416 means that there is no more; the hash decides whether that is so.
        if ((code == CURLE_OK && status() < 300) || (status() == 416 && offset > 0))
            return {};
        if (m_monitor.isCancelled())
            return cancelled();
        failures = receiver.held() > furthest ? 1 : failures + 1;
        furthest = std::max(furthest, receiver.held());
        if (failures > m_site.patience.retries || !isWorthRetrying(code, status(), furthest > 0) ||
            retryAfter() > longestRetryAfter)
            return failure(code);
        if (code == CURLE_RANGE_ERROR || m_isPartial)
            TRY(receiver.restart());
        if (retryAfter().count() > 0)
            m_monitor.report({phrase(Text::tr("Waiting %1 s, as the server asks"), retryAfter().count())});
        TRY(pause(
            std::max<std::chrono::milliseconds>(m_site.patience.firstPause * (1 << (failures - 1)), retryAfter())));
    }
}

Expected<> Transfer::pause(std::chrono::milliseconds length) const {
    for (const QDeadlineTimer end(length, Qt::PreciseTimer); !end.hasExpired();) {
        if (m_monitor.isCancelled())
            return cancelled();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return {};
}

std::uint64_t Transfer::askForSize() {
    set(CURLOPT_NOBODY, 1L);
    curl_off_t size = 0;
    if (curl_easy_perform(m_curl.get()) == CURLE_OK)
        curl_easy_getinfo(m_curl.get(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &size);
    return static_cast<std::uint64_t>(std::max<curl_off_t>(size, 0));
}

long Transfer::status() const {
    long status = 0;
    curl_easy_getinfo(m_curl.get(), CURLINFO_RESPONSE_CODE, &status);
    return status;
}

QString Transfer::header(const char* name) const {
    curl_header* found = nullptr;
    return curl_easy_header(m_curl.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
}

QString Transfer::finalAddress() const {
    const char* address = nullptr;
    curl_easy_getinfo(m_curl.get(), CURLINFO_EFFECTIVE_URL, &address);
    return QUrl(address).toString(QUrl::RemoveUserInfo);
}

std::chrono::seconds Transfer::retryAfter() const {
    curl_off_t seconds = 0;
    curl_easy_getinfo(m_curl.get(), CURLINFO_RETRY_AFTER, &seconds);
    return std::chrono::seconds(seconds);
}

size_t Transfer::write(char* data, size_t, size_t size, void* self) {
    auto& transfer = *static_cast<Transfer*>(self);
    transfer.m_received = transfer.m_receiver->take({data, size});
    return transfer.m_received ? size : 0;
}

int Transfer::tick(void* self, curl_off_t total, curl_off_t, curl_off_t, curl_off_t) {
    auto& transfer = *static_cast<Transfer*>(self);
    transfer.m_announced = std::max(transfer.m_announced, static_cast<std::uint64_t>(total));
    return transfer.m_monitor.isCancelled() ? 1 : 0;
}

tl::unexpected<Error> Transfer::failure(CURLcode code) const {
    const QString shown = displayed(m_address);
    const auto because = [&](const QString& why, const QString& nextStep) {
        return tl::unexpected(
            Error{phrase(Text::tr("%1 could not be fetched: %2."), shown, why), nextStep, Error::Kind::Unfetched});
    };
    if (code != CURLE_HTTP_RETURNED_ERROR && code != CURLE_OK)
        return because(m_message[0] != 0 ? m_message.data() : curl_easy_strerror(code), nextStepAfter(code));
    const QString later = retryAfter().count() > 0 ? phrase(Text::tr("Try again in %1 s."), retryAfter().count())
                                                   : Text::tr("Try again later.");
    switch (status()) {
    case 401:
        if (m_hasLogin)
            return because(Text::tr("the server did not accept the login (401)"),
                           Text::tr("Check the name and the password."));
        return because(Text::tr("the server asks for a login (401)"),
                       Text::tr("Give a valid name and password in the address, or in ~/.netrc."));
    case 403:
        return because(Text::tr("the server forbids access (403)"),
                       Text::tr("Check that your login may read it, and that no proxy blocks it."));
    case 404:
        return because(Text::tr("it was not found on the server (404)"), Text::tr("Check the server's address."));
    case 407:
        return because(Text::tr("the proxy asks for a login (407)"),
                       Text::tr("Put your name and password in the proxy's address."));
    case 429:
        return because(Text::tr("the server has had too many requests (429)"), later);
    default:
        return because(phrase(Text::tr("the server answered %1"), status()), later);
    }
}

} // namespace core

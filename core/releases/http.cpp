#include "core/releases/http.h"

#include "core/base/log.h"
#include "core/releases/hashing_writer.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/os/file.h"

#include <QDeadlineTimer>
#include <QNetworkProxyFactory>
#include <QUrl>

#include <curl/curl.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace core {
namespace {

constexpr size_t largestDocument = 4 << 20;
constexpr std::uint64_t largestArchive = 16ULL << 30;

/// libcurl reads the environment's proxies itself; a program started by a double click has only the desktop's.
QByteArray desktopProxy(const QUrl& url) {
    for (const char* variable : {"https_proxy", "HTTPS_PROXY", "http_proxy", "all_proxy", "ALL_PROXY"})
        if (qEnvironmentVariableIsSet(variable))
            return {};
    const QNetworkProxy proxy =
        QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0, QNetworkProxy::NoProxy);
    if (proxy.type() != QNetworkProxy::HttpProxy && proxy.type() != QNetworkProxy::Socks5Proxy)
        return {};
    QUrl address(phrase("%1://%2:%3", proxy.type() == QNetworkProxy::HttpProxy ? "http" : "socks5h", proxy.hostName(),
                        proxy.port()));
    if (!proxy.user().isEmpty())
        address.setUserInfo(proxy.user() + ":" + proxy.password());
    return address.toEncoded();
}

/// The portable build's libcurl does not know where this distribution keeps them.
QString systemCertificates() {
    const std::array bundles{"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                             "/etc/ssl/ca-bundle.pem"};
    const auto* found = findIf(bundles, isFile);
    return isPortable() && found != nullptr ? *found : "";
}

/// One address, requested as often as it takes.
class Transfer {
public:
    Transfer(QString address, const Site& site, const Monitor& monitor)
        : m_address(std::move(address)), m_patience(site.patience), m_monitor(monitor) {
        qCDebug(networkLog) << "fetching" << m_address;
        QUrl url(m_address);
        if (!site.login.isEmpty() && m_address.startsWith(site.mirror))
            url.setUserInfo(site.login);
        // A redirect may never step down from HTTPS.
        const char* protocols = !site.mirror.isEmpty() && url.scheme() == "http" ? "http,https" : "https";
        set(CURLOPT_URL, url.toEncoded().constData());
        set(CURLOPT_PROTOCOLS_STR, protocols);
        set(CURLOPT_REDIR_PROTOCOLS_STR, protocols);
        set(CURLOPT_FOLLOWLOCATION, 1L);
        set(CURLOPT_MAXREDIRS, 10L);
        set(CURLOPT_FAILONERROR, 1L);
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_USERAGENT, "cudnn-setup/" CUDNN_SETUP_VERSION);
        set(CURLOPT_CONNECTTIMEOUT, static_cast<long>(m_patience.connecting.count()));
        set(CURLOPT_LOW_SPEED_LIMIT, 100L);
        set(CURLOPT_LOW_SPEED_TIME, static_cast<long>(m_patience.stall.count()));
        set(CURLOPT_BUFFERSIZE, 512L << 10);
        set(CURLOPT_ERRORBUFFER, m_message.data());
        set(CURLOPT_WRITEFUNCTION, write);
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_XFERINFOFUNCTION, tick);
        set(CURLOPT_XFERINFODATA, this);
        set(CURLOPT_NOPROGRESS, 0L);
        // As the curl program does, for networks that have their own certificate authority.
        if (const QByteArray bundle =
                qEnvironmentVariable("CURL_CA_BUNDLE", qEnvironmentVariable("SSL_CERT_FILE", systemCertificates()))
                    .toUtf8();
            !bundle.isEmpty())
            set(CURLOPT_CAINFO, bundle.constData());
        if (const QByteArray proxy = desktopProxy(url); !proxy.isEmpty())
            set(CURLOPT_PROXY, proxy.constData());
    }

    /// `received` says how much is held already; `restart` drops it, for a server that cannot continue.
    Expected<> run(const std::function<std::uint64_t()>& received, const std::function<Expected<>()>& restart,
                   std::function<Expected<>(std::string_view)> receive) {
        m_receive = std::move(receive);
        std::uint64_t furthest = received();
        for (int failures = 0;;) {
            const std::uint64_t offset = received();
            set(CURLOPT_RESUME_FROM_LARGE, static_cast<curl_off_t>(offset));
            const CURLcode code = curl_easy_perform(m_curl.get());
            long status = 0;
            curl_easy_getinfo(m_curl.get(), CURLINFO_RESPONSE_CODE, &status);
            TRY(m_received);
            // On a resume, 416 means that there is no more; the hash decides whether that is so.
            if ((code == CURLE_OK && status < 300) || (status == 416 && offset > 0))
                return {};
            failures = received() > furthest ? 1 : failures + 1;
            furthest = std::max(furthest, received());
            if (!m_monitor.isCancelled() &&
                (failures > m_patience.retries || !isWorthRetrying(code, status, furthest > 0)))
                return failure(code, status);
            if (code == CURLE_RANGE_ERROR)
                TRY(restart());
            for (const QDeadlineTimer pause(m_patience.firstPause * (1 << (failures - 1)));
                 !pause.hasExpired() && !m_monitor.isCancelled();)
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            if (m_monitor.isCancelled())
                return cancelled();
        }
    }

    std::uint64_t announcedSize() const { return m_announced; }

    /// Asks once, and only for the headers. Zero if the server does not say.
    std::uint64_t askForSize() {
        set(CURLOPT_NOBODY, 1L);
        curl_off_t size = 0;
        if (curl_easy_perform(m_curl.get()) == CURLE_OK)
            curl_easy_getinfo(m_curl.get(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &size);
        return static_cast<std::uint64_t>(std::max<curl_off_t>(size, 0));
    }

private:
    void set(CURLoption option, auto value) { curl_easy_setopt(m_curl.get(), option, value); }

    static size_t write(char* data, size_t, size_t size, void* self) {
        auto& transfer = *static_cast<Transfer*>(self);
        transfer.m_received = transfer.m_receive({data, size});
        return transfer.m_received ? size : 0;
    }

    static int tick(void* self, curl_off_t total, curl_off_t, curl_off_t, curl_off_t) {
        auto& transfer = *static_cast<Transfer*>(self);
        transfer.m_announced = std::max(transfer.m_announced, static_cast<std::uint64_t>(total));
        return transfer.m_monitor.isCancelled() ? 1 : 0;
    }

    static bool isWorthRetrying(CURLcode code, long status, bool hasBegun) {
        if (code == CURLE_HTTP_RETURNED_ERROR)
            return status >= 500 || status == 408 || status == 429;
        // With no network from the start, waiting helps nobody.
        if (code == CURLE_COULDNT_RESOLVE_HOST || code == CURLE_COULDNT_CONNECT)
            return hasBegun;
        return contains(std::array{CURLE_PARTIAL_FILE, CURLE_RECV_ERROR, CURLE_SEND_ERROR, CURLE_GOT_NOTHING,
                                   CURLE_OPERATION_TIMEDOUT, CURLE_RANGE_ERROR, CURLE_HTTP2, CURLE_HTTP2_STREAM,
                                   CURLE_SSL_CONNECT_ERROR},
                        code);
    }

    tl::unexpected<Error> failure(CURLcode code, long status) const {
        QString why = m_message[0] != 0 ? m_message.data() : curl_easy_strerror(code);
        if (code == CURLE_HTTP_RETURNED_ERROR || code == CURLE_OK)
            why = phrase(Text::tr("the server answered %1"), status);
        return refuse(phrase(Text::tr("%1 could not be fetched: %2."), QUrl(m_address).toDisplayString(), why),
                      Text::tr("Check the network and the proxy."));
    }

    QString m_address;
    Patience m_patience;
    const Monitor& m_monitor;
    std::unique_ptr<CURL, void (*)(CURL*)> m_curl{curl_easy_init(), curl_easy_cleanup};
    std::array<char, CURL_ERROR_SIZE> m_message{};
    std::function<Expected<>(std::string_view)> m_receive;
    Expected<> m_received;
    std::uint64_t m_announced = 0;
};

} // namespace

Expected<Site> siteAt(const QString& typed) {
    if (typed.isEmpty())
        return Site{};
    const QUrl url(typed.trimmed());
    // In http://lab:12/34@host the password would pass for a port and a path.
    const bool hasStrayLogin = url.userInfo().isEmpty() && url.port() >= 0 && typed.contains('@');
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http") ||
        hasStrayLogin) {
        const bool hasLogin = typed.contains('@');
        return refuse(phrase(Text::tr("\"%1\" is not an http:// or https:// address."),
                             hasLogin ? "…@" + typed.section('@', -1) : typed),
                      hasLogin ? Text::tr("In a password, write / as %2F, # as %23 and ? as %3F.")
                               : Text::tr("Give the address of the mirror's copy of the redist folder."));
    }
    const QString address = url.toString(QUrl::RemoveUserInfo);
    return Site{.mirror = address.endsWith('/') ? address : address + "/", .login = url.userInfo(QUrl::FullyEncoded)};
}

std::uint64_t sizeAt(const QString& address, const Monitor& monitor) {
    const Site index{.mirror = address,
                     .patience = {.connecting = std::chrono::seconds(5), .stall = std::chrono::seconds(5)}};
    return Transfer(address, index, monitor).askForSize();
}

Expected<QByteArray> fetch(const QString& address, const Site& site, const Monitor& monitor) {
    QByteArray body;
    const auto restart = [&]() -> Expected<> {
        body.clear();
        return {};
    };
    TRY(Transfer(address, site, monitor)
            .run([&] { return static_cast<std::uint64_t>(body.size()); }, restart,
                 [&](std::string_view piece) -> Expected<> {
                     if (static_cast<size_t>(body.append(piece.data(), std::ssize(piece)).size()) > largestDocument)
                         return refuse(phrase(Text::tr("%1 is far larger than a list of releases."), address));
                     return {};
                 }));
    return body;
}

Expected<std::string> download(const QString& address, const Path& partial, std::uint64_t size, const Site& site,
                               const Monitor& monitor) {
    const installer::Fd file(open(partial.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0644));
    if (!file)
        return tl::unexpected(explain(installer::systemFault(partial).value()));
    if (flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return refuse(Text::tr("Another cuDNN Setup is downloading the same file."),
                      Text::tr("Try again when it has finished."));
    std::optional<HashingWriter> writer(std::in_place, file.get(), partial);
    TRY(explained(writer->adoptExisting()));

    Transfer transfer(address, site, monitor);
    const auto restart = [&]() -> Expected<> {
        writer.reset();
        writer.emplace(file.get(), partial);
        return ftruncate(file.get(), 0) == 0 ? Expected<>()
                                             : tl::unexpected(explain(installer::systemFault(partial).value()));
    };
    const auto receive = [&](std::string_view piece) -> Expected<> {
        if (writer->size() + piece.size() > (size > 0 ? size : largestArchive)) {
            TRY(restart());
            return refuse(phrase(Text::tr("%1 is larger than the release that was asked for."), address),
                          Text::tr("The file on the server has changed. Try again later."));
        }
        monitor.report(
            {Text::tr("Downloading"), writer->size() + piece.size(), size > 0 ? size : transfer.announcedSize()});
        return explained(writer->append(piece));
    };
    if (size == 0 || writer->size() < size)
        TRY(transfer.run([&] { return writer->size(); }, restart, receive));
    return explained(writer->finish());
}

} // namespace core

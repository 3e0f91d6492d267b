#include "core/releases/network_settings.h"

#include "core/system/bundle.h"
#include "core/system/files.h"

#include <QLibrary>

namespace core {
namespace {

bool environmentNamesProxy() {
    return std::ranges::any_of(std::array{"https_proxy", "HTTPS_PROXY", "http_proxy", "all_proxy", "ALL_PROXY"},
                               qEnvironmentVariableIsSet);
}

/// libproxy knows GNOME's and KDE's settings. It is opened only when needed, since it has a RUNPATH of its own: linked
/// in, it would take conda's GLib from LD_LIBRARY_PATH, and keep the whole program from starting.
class Libproxy {
public:
    Libproxy() {
        QLibrary library("proxy", 1);
        library.setLoadHints(QLibrary::ResolveAllSymbolsHint);
        const auto create = reinterpret_cast<void* (*)()>(library.resolve("px_proxy_factory_new"));
        m_ask = reinterpret_cast<decltype(m_ask)>(library.resolve("px_proxy_factory_get_proxies"));
        m_free = reinterpret_cast<decltype(m_free)>(library.resolve("px_proxy_factory_free_proxies"));
        if (create != nullptr && m_ask != nullptr && m_free != nullptr)
            m_factory = create();
    }

    /// Such as http://name:password@host:3128, or direct://.
    QUrl firstProxyFor(const QUrl& url) const {
        if (m_factory == nullptr)
            return {};
        const std::unique_ptr<char*, void (*)(char**)> proxies(m_ask(m_factory, url.toEncoded().constData()), m_free);
        return proxies ? QUrl(*proxies) : QUrl();
    }

private:
    void* m_factory = nullptr;
    char** (*m_ask)(void*, const char*) = nullptr;
    void (*m_free)(char**) = nullptr;
};

} // namespace

QByteArray desktopProxy(const QUrl& url) {
    // The system's libproxy cannot be mixed with a bundled GLib.
    if (isBundled || environmentNamesProxy())
        return {};
    static const Libproxy libproxy;
    QUrl proxy = libproxy.firstProxyFor(url.adjusted(QUrl::RemoveUserInfo));
    if (proxy.scheme() == "socks" || proxy.scheme() == "socks5")
        proxy.setScheme("socks5h"); // The proxy looks names up too.
    return proxy.scheme() == "http" || proxy.scheme() == "socks5h" ? proxy.toEncoded() : QByteArray();
}

bool mayMissDesktopProxy() {
    return isBundled && qEnvironmentVariableIsSet("XDG_CURRENT_DESKTOP") && !environmentNamesProxy();
}

Path trustedCertificates() {
    // As the curl program does, for networks that have their own certificate authority.
    for (const char* variable : {"CURL_CA_BUNDLE", "SSL_CERT_FILE"})
        if (!qEnvironmentVariableIsEmpty(variable))
            return qgetenv(variable).toStdString();
    return isBundled ? systemCertificates() : Path();
}

Path systemCertificates() {
    const std::array bundles{"/etc/ssl/certs/ca-certificates.crt",                // Debian, Ubuntu and Arch
                             "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", // Fedora and RHEL
                             "/etc/pki/tls/certs/ca-bundle.crt",                  // Their older name for it
                             "/etc/ssl/ca-bundle.pem"};                           // SUSE
    const auto* found = findIf(bundles, isFile);
    return found != nullptr ? *found : "";
}

} // namespace core

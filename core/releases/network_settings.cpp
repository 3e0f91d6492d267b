#include "core/releases/network_settings.h"

#include "core/system/bundle.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/os/process.h"

namespace core {
namespace {

bool environmentNamesProxy() {
    return std::ranges::any_of(std::array{"https_proxy", "HTTPS_PROXY", "http_proxy", "all_proxy", "ALL_PROXY"},
                               qEnvironmentVariableIsSet);
}

/// What the system's libproxy says; empty if there is none, or it does not answer.
QUrl askLibproxy(const QUrl& url) {
    installer::Command command{{siblingProgram("cudnn-setup-probe"), "proxy",
                                url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery).toEncoded().toStdString()},
                               installer::currentEnvironment()};
    command.environment.erase("LD_LIBRARY_PATH"); // Or it would take conda's GLib.
    const auto finished = installer::run(command, std::chrono::seconds(10));
    return finished ? QUrl(toText(finished->output).trimmed()) : QUrl();
}

} // namespace

QByteArray desktopProxy(const QUrl& url) {
    if (environmentNamesProxy())
        return {};
    QUrl proxy = askLibproxy(url);
    if (proxy.scheme() == "socks" || proxy.scheme() == "socks5")
        proxy.setScheme("socks5h"); // The proxy looks names up too.
    return proxy.scheme() == "http" || proxy.scheme() == "socks5h" ? proxy.toEncoded() : QByteArray();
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

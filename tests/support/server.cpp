#include "tests/support/server.h"

#include "core/base/text.h"
#include "core/scan/elf_file.h"
#include "core/system/files.h"
#include "installer/plan/digest.h"

#include <QRegularExpression>

#include <csignal>

#include <netinet/in.h>
#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace test {
namespace {

using core::phrase;

std::string reply(const QString& status, const std::string& body, const QString& header = "Accept-Ranges: bytes") {
    return phrase("HTTP/1.1 %1\r\n%2\r\nContent-Length: %3\r\nConnection: close\r\n\r\n", status, header, body.size())
               .toStdString() +
           body;
}

/// Empty for a trouble that is in the body, or none.
std::string refusalFor(Server::Trouble trouble) {
    switch (trouble) {
    case Server::Trouble::Unavailable:
        return reply("503 Busy", "");
    case Server::Trouble::LoginPage:
        return reply("200 OK", "<!DOCTYPE html><title>Log in</title>");
    case Server::Trouble::Forbidden:
        return reply("403 Forbidden", "");
    case Server::Trouble::TooManyRequests:
        return reply("429 Too Many Requests", "", "Retry-After: 1");
    case Server::Trouble::ComeBackTomorrow:
        return reply("429 Too Many Requests", "", "Retry-After: 86400");
    default:
        return {};
    }
}

std::string transactionOf(const std::string& body, size_t first, size_t last) {
    return reply("206 Partial Content", body.substr(first, last + 1 - first),
                 phrase("Content-Range: bytes %1-%2/%3", first, last, body.size()));
}

} // namespace

Server::Server(const core::Path& certificate, const core::Path& key)
    : m_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    std::signal(SIGPIPE, SIG_IGN);
    sockaddr_in place{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof place;
    auto* generic = reinterpret_cast<sockaddr*>(&place);
    if (bind(m_socket.get(), generic, size) != 0 || listen(m_socket.get(), 8) != 0 ||
        getsockname(m_socket.get(), generic, &size) != 0)
        throw std::system_error(errno, std::generic_category(), "listening");
    m_port = ntohs(place.sin_port);
    if (!certificate.empty()) {
        m_tls.reset(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
        SSL_CTX_use_certificate_file(m_tls.get(), certificate.c_str(), SSL_FILETYPE_PEM);
        SSL_CTX_use_PrivateKey_file(m_tls.get(), key.c_str(), SSL_FILETYPE_PEM);
    }
    m_thread = std::thread([this] { acceptAll(); });
}

Server::~Server() {
    shutdown(m_socket.get(), SHUT_RDWR);
    m_thread.join();
}

void Server::serve(const std::string& path, const std::string& body) {
    const std::lock_guard lock(m_mutex);
    m_files["/" + path] = body;
    if (path.ends_with(".json"))
        m_files["/"] += "<a href='" + path + "'>" + path + "</a>\n";
}

std::string Server::publish(const std::string& version, int cuda, const std::string& body, const std::string& sha256) {
    const QString platform = core::hostCpu() == core::Cpu::Aarch64 ? "linux-sbsa" : "linux-" + nameOf(core::hostCpu());
    const QString path = phrase("cudnn/%1/cudnn-%1-%2.1_cuda%3-archive.tar.xz", platform, version, cuda);
    serve("redistrib_" + version + ".json",
          phrase(R"({"cudnn": {"%1": {"cuda%2": {"relative_path": "%3", "sha256": "%4", "size": "%5"}}}})", platform,
                 cuda, path, sha256.empty() ? installer::sha256Of(body) : sha256, body.size())
              .toStdString());
    serve(path.toStdString(), body);
    return path.toStdString();
}

void Server::publishWheel(const core::Path& file, const std::string& sha256, const std::string& attributes) {
    const std::string name = file.filename();
    const std::string body = core::textOf(file);
    serve("files/" + name, body);
    const std::lock_guard lock(m_mutex);
    const QString project = core::toText(name).section('-', 0, 0).replace('_', '-');
    m_files["/simple/" + project.toStdString() + "/"] +=
        phrase("<a href=\"../../files/%1#sha256=%2\" %3>%1</a>\n", name,
               sha256.empty() ? installer::sha256Of(body) : sha256, attributes)
            .toStdString();
}

void Server::requireLogin(const std::string& nameAndPassword) {
    const std::lock_guard lock(m_mutex);
    m_authorization = "Authorization: Basic " + QByteArray::fromStdString(nameAndPassword).toBase64().toStdString();
}

void Server::ignoreRanges() {
    const std::lock_guard lock(m_mutex);
    m_ignoresRanges = true;
}

void Server::plan(std::deque<Trouble> troubles) {
    const std::lock_guard lock(m_mutex);
    m_troubles = std::move(troubles);
}

std::vector<size_t> Server::offsets() {
    const std::lock_guard lock(m_mutex);
    return m_offsets;
}

std::string Server::lastRequest() {
    const std::lock_guard lock(m_mutex);
    return m_lastRequest;
}

std::pair<std::string, Server::Trouble> Server::answer(const std::string& request) {
    const std::lock_guard lock(m_mutex);
    // A proxy is asked for the whole address.
    const std::string path =
        QRegularExpression(R"(^GET (?:http://[^/]+)?([^ ?]*))").match(core::toText(request)).captured(1).toStdString();
    m_lastRequest = request;
    const auto range = QRegularExpression(R"(Range: bytes=(\d+)-(\d*))").match(core::toText(request));
    size_t offset = range.captured(1).toULongLong();
    if (request.find(m_authorization) == std::string::npos)
        return {reply("401 Unauthorized", "", "WWW-Authenticate: Basic realm=\"index\""), Trouble::None};
    if (!m_files.contains(path))
        return {reply("404 Not Found", ""), Trouble::None};
    const std::string& body = m_files[path];
    if (!range.captured(2).isEmpty())
        return {m_ignoresRanges ? reply("200 OK", body) : transactionOf(body, offset, range.captured(2).toULongLong()),
                Trouble::None};
    Trouble trouble = Trouble::None;
    if (path.ends_with(".xz") || path.ends_with(".whl")) {
        m_offsets.push_back(offset);
        trouble = m_troubles.empty() ? trouble : m_troubles.front();
        if (!m_troubles.empty() && trouble != Trouble::RedirectForEver)
            m_troubles.pop_front();
    }
    if (const std::string refusal = refusalFor(trouble); !refusal.empty())
        return {refusal, trouble};
    if (trouble >= Trouble::Redirect)
        return {reply("302 Found", "",
                      phrase("Location: %1%2?moved",
                             trouble == Trouble::RedirectToPlain ? phrase("http://127.0.0.1:%1", m_port) : "", path)),
                trouble};
    offset = trouble == Trouble::IgnoreRange ? 0 : offset;
    if (offset > 0 && offset >= body.size())
        return {reply("416 Range Not Satisfiable", ""), trouble};
    std::string whole = offset == 0 ? reply("200 OK", body) : transactionOf(body, offset, body.size() - 1);
    if (trouble == Trouble::Drop || trouble == Trouble::Stall)
        whole.resize(whole.size() - (body.size() - offset) / 2);
    return {whole, trouble};
}

void Server::acceptAll() {
    while (const installer::Fd client{accept4(m_socket.get(), nullptr, nullptr, SOCK_CLOEXEC)}) {
        const std::unique_ptr<BIO, void (*)(BIO*)> stream(
            m_tls ? BIO_push(BIO_new_ssl(m_tls.get(), 0), BIO_new_socket(client.get(), BIO_NOCLOSE))
                  : BIO_new_socket(client.get(), BIO_NOCLOSE),
            BIO_free_all);
        std::string request;
        for (char byte = 0; !request.ends_with("\r\n\r\n") && BIO_read(stream.get(), &byte, 1) == 1;)
            request += byte;
        const auto [text, trouble] = answer(request);
        BIO_write(stream.get(), text.data(), static_cast<int>(text.size()));
        // Until the client gives up.
        for (char byte = 0; trouble == Trouble::Stall && BIO_read(stream.get(), &byte, 1) == 1;) {
        }
    }
}

} // namespace test

#pragma once

#include "core/base/paths.h"
#include "installer/os/file.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <thread>

struct ssl_ctx_st;

namespace test {

/// A mirror and package index on loopback that can misbehave.
class Server {
public:
    enum class Trouble {
        None,
        Drop,
        IgnoreRange,
        Unavailable,
        Stall,
        LoginPage,
        Forbidden,
        TooManyRequests, ///< With a Retry-After of one second.
        ComeBackTomorrow,
        Redirect,
        RedirectForEver,
        RedirectToPlain
    };

    /// With a certificate and its key, it speaks HTTPS.
    explicit Server(const core::Path& certificate = {}, const core::Path& key = {});
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    std::string address() const {
        return (m_tls ? "https://localhost:" : "http://127.0.0.1:") + std::to_string(m_port) + "/";
    }
    void serve(const std::string& path, const std::string& body);
    /// Serves an archive with a manifest that lists it, and returns its path. `sha256` is by default its own.
    std::string publish(const std::string& version, int cuda, const std::string& body, const std::string& sha256 = {});
    /// Serves a wheel, with a link on its project's page below simple/. `attributes` go into that link.
    void publishWheel(const core::Path& file, const std::string& sha256 = {}, const std::string& attributes = {});
    std::string indexAddress() const { return address() + "simple"; }
    /// Answers 401 unless a request has this name and password.
    void requireLogin(const std::string& nameAndPassword);
    /// Answers a request for an excerpt with the whole file.
    void ignoreRanges();
    /// What goes wrong with the next requests for an archive, one each.
    void plan(std::deque<Trouble> troubles);
    /// Where each request for an archive began. Those for an excerpt do not count.
    std::vector<size_t> offsets();
    std::string lastRequest();

private:
    void acceptAll();
    std::pair<std::string, Trouble> answer(const std::string& request);

    installer::Fd m_socket;
    int m_port = 0;
    std::shared_ptr<ssl_ctx_st> m_tls;
    std::mutex m_mutex;
    std::map<std::string, std::string> m_files;
    std::deque<Trouble> m_troubles;
    std::vector<size_t> m_offsets;
    std::string m_lastRequest, m_authorization;
    bool m_ignoresRanges = false;
    std::thread m_thread;
};

} // namespace test

#pragma once

#include "core/releases/http.h"

#include <array>
#include <curl/curl.h>

namespace core {

/// One address, requested as often as it takes.
class Transfer {
public:
    /// Where the body goes.
    struct Receiver {
        std::function<Expected<>(std::string_view)> take;
        /// How much is held already, so that the rest is asked for.
        std::function<std::uint64_t()> held = [] { return 0; };
        /// Drops that, for a server that cannot continue.
        std::function<Expected<>()> restart = [] { return Expected<>(); };
    };

    Transfer(QString address, Site site, const Monitor& monitor);

    void accept(const char* types);
    /// Asks for this part alone. After a drop it is asked for again from its start.
    void limitTo(std::uint64_t offset, size_t count);
    Expected<> run(const Receiver& receiver);
    /// Asks once, and only for the headers. Zero if the server does not say.
    std::uint64_t askForSize();

    // Of the latest answer.
    long status() const;
    QString header(const char* name) const;
    QString finalAddress() const;
    std::uint64_t announcedSize() const { return m_announced; }

private:
    void set(CURLoption option, auto value) { curl_easy_setopt(m_curl.get(), option, value); }
    static size_t write(char* data, size_t, size_t size, void* self);
    static int tick(void* self, curl_off_t total, curl_off_t, curl_off_t, curl_off_t);
    std::chrono::seconds retryAfter() const;
    Expected<> pause(std::chrono::milliseconds length) const;
    tl::unexpected<Error> failure(CURLcode code) const;

    QString m_address;
    Site m_site;
    const Monitor& m_monitor;
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> m_headers{nullptr, curl_slist_free_all};
    std::unique_ptr<CURL, void (*)(CURL*)> m_curl{curl_easy_init(), curl_easy_cleanup};
    std::array<char, CURL_ERROR_SIZE> m_message{};
    const Receiver* m_receiver = nullptr;
    Expected<> m_received;
    std::uint64_t m_announced = 0;
    bool m_isPartial = false;
    bool m_hasLogin = false;
};

} // namespace core

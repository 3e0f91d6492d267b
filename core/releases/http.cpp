#include "core/releases/http.h"

#include "core/releases/background_writer.h"
#include "core/releases/transfer.h"
#include "installer/os/file.h"

#include <QUrl>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace core {
namespace {

constexpr size_t largestDocument = 4 << 20;
constexpr std::uint64_t largestArchive = 16ULL << 30;

Expected<> emptied(QByteArray& body) {
    body.clear();
    return {};
}

} // namespace

Expected<Site> siteAt(const QString& typed) {
    if (typed.isEmpty())
        return Site{};
    // As for pip, the last @ before the path ends the login. A name is often an e-mail address.
    const QString authority = typed.section('/', 2, 2);
    const QString login = authority.left(std::max<qsizetype>(0, authority.lastIndexOf('@')));
    const QUrl url(typed.trimmed().replace("//" + login + "@", "//" + QString(login).replace('@', "%40") + "@"));
    // In http://lab:12/34@host the password would pass for a port and a path.
    const bool hasStrayLogin = url.userInfo().isEmpty() && url.port() >= 0 && typed.contains('@');
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http") ||
        hasStrayLogin) {
        const bool hasLogin = typed.contains('@');
        return refuse(phrase(Text::tr("\"%1\" is not an http:// or https:// address."),
                             hasLogin ? "…@" + typed.section('@', -1) : typed),
                      hasLogin ? Text::tr("In a password, write / as %2F, # as %23 and ? as %3F.")
                               : Text::tr("Give the whole address, as a browser shows it."));
    }
    const QString address = url.toString(QUrl::RemoveUserInfo);
    return Site{.address = address.endsWith('/') ? address : address + "/", .login = url.userInfo(QUrl::FullyEncoded)};
}

QString displayed(const QString& address) {
    return QUrl(address).toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
}

std::uint64_t sizeAt(const QString& address, const Monitor& monitor) {
    const Site index{.address = address,
                     .patience = {.connecting = std::chrono::seconds(5), .stall = std::chrono::seconds(5)}};
    return Transfer(address, index, monitor).askForSize();
}

Expected<Page> fetchPage(const QString& address, const char* types, const Site& site, const Monitor& monitor,
                         IfAbsent ifAbsent) {
    QByteArray body;
    const auto take = [&](std::string_view piece) -> Expected<> {
        if (static_cast<size_t>(body.append(piece.data(), std::ssize(piece)).size()) > largestDocument)
            return refuse(phrase(Text::tr("%1 is far larger than a list of releases."), address));
        return {};
    };
    Transfer transfer(address, site, monitor);
    transfer.accept(types);
    const Expected<> done = transfer.run({.take = take,
                                          .held = [&] { return static_cast<std::uint64_t>(body.size()); },
                                          .restart = [&] { return emptied(body); }});
    // PyTorch's indexes lie in a store that calls a page which it lacks forbidden.
    const bool isAbsent = transfer.status() == 404 || (transfer.status() == 403 && site.login.isEmpty());
    if (isAbsent && ifAbsent == IfAbsent::Empty)
        return Page{{}, address};
    TRY(done);
    return Page{body, transfer.finalAddress()};
}

Expected<QByteArray> fetch(const QString& address, const Site& site, const Monitor& monitor) {
    return TRY(fetchPage(address, "*/*", site, monitor)).body;
}

Expected<std::optional<Excerpt>> fetchExcerpt(const QString& address, std::uint64_t offset, size_t count,
                                              const Site& site, const Monitor& monitor) {
    Transfer transfer(address, site, monitor);
    transfer.limitTo(offset, count);
    QByteArray bytes;
    bool sendsMore = false;
    const auto take = [&](std::string_view piece) -> Expected<> {
        sendsMore = static_cast<size_t>(bytes.append(piece.data(), std::ssize(piece)).size()) > count;
        return sendsMore ? cancelled() : Expected<>();
    };
    const Expected<> done = transfer.run({.take = take, .restart = [&] { return emptied(bytes); }});
    if (sendsMore || contains(std::array{416, 501}, transfer.status()))
        return std::nullopt;
    TRY(done);
    // Such as "bytes 0-0/366173588".
    const QString range = transfer.header("Content-Range");
    const std::uint64_t fileSize = range.section('/', 1).toULongLong();
    if (!range.startsWith(phrase("bytes %1-", offset)) || fileSize == 0 || static_cast<size_t>(bytes.size()) != count)
        return std::nullopt;
    return Excerpt{bytes, fileSize};
}

Expected<std::string> download(const QString& address, const Path& partial, std::uint64_t size, const Site& site,
                               const Monitor& monitor) {
    const installer::Fd file(open(partial.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0644));
    if (!file)
        return tl::unexpected(explain(installer::systemError(partial).value()));
    if (flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return refuse(Text::tr("Another cuDNN Setup is downloading the same file."),
                      Text::tr("Try again when it has finished."));
    std::optional<BackgroundWriter> writer(std::in_place, file.get(), partial, Hashing::On);
    TRY(explained(writer->adoptExisting()));

    Transfer transfer(address, site, monitor);
    const auto restart = [&]() -> Expected<> {
        writer.reset();
        writer.emplace(file.get(), partial, Hashing::On);
        return ftruncate(file.get(), 0) == 0 ? Expected<>()
                                             : tl::unexpected(explain(installer::systemError(partial).value()));
    };
    const auto receive = [&](std::string_view piece) -> Expected<> {
        if (writer->size() + piece.size() > (size > 0 ? size : largestArchive)) {
            TRY(restart());
            return refuse(phrase(Text::tr("%1 is larger than the release that was asked for."), displayed(address)),
                          Text::tr("The file on the server has changed. Try again later."));
        }
        monitor.report(
            {Text::tr("Downloading"), writer->size() + piece.size(), size > 0 ? size : transfer.announcedSize()});
        return explained(writer->append(piece));
    };
    if (size == 0 || writer->size() < size)
        TRY(transfer.run({.take = receive, .held = [&] { return writer->size(); }, .restart = restart}));
    return explained(writer->finish());
}

} // namespace core

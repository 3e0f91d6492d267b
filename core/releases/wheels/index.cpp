#include "core/releases/wheels/index.h"

#include "core/model/elf.h"
#include "installer/plan/digest.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace core {
namespace {

constexpr const char* pageTypes = "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, "
                                  "text/html;q=0.1";

std::vector<IndexLink> linksInJson(const QJsonDocument& page) {
    std::vector<IndexLink> links;
    for (const auto entry : page["files"].toArray()) {
        const QJsonObject file = entry.toObject();
        links.push_back({.name = file["filename"].toString(),
                         .address = file["url"].toString(),
                         .sha256 = file["hashes"]["sha256"].toString(),
                         .size = static_cast<std::uint64_t>(std::max<qint64>(0, file["size"].toInteger())),
                         .isYanked = file["yanked"].toBool() || file["yanked"].isString()});
    }
    return links;
}

std::vector<IndexLink> linksInHtml(const QString& page) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    // An attribute may hold a >, as data-requires-python often does.
    static const QRegularExpression anchor(R"(<a\s(?:"[^"]*"|'[^']*'|[^>"'])*>)", anyCase);
    static const QRegularExpression target(R"re(\shref\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re", anyCase);
    static const QRegularExpression yanked(R"(\sdata-yanked[\s=>])", anyCase);
    std::vector<IndexLink> links;
    for (const QRegularExpressionMatch& match : anchor.globalMatch(page)) {
        const QUrl url(target.match(match.captured()).captured(1).replace("&amp;", "&"));
        links.push_back({.name = url.fileName(),
                         .address = url.toString(QUrl::FullyEncoded),
                         .sha256 = url.fragment().section("sha256=", 1).section('&', 0, 0),
                         .isYanked = match.captured().contains(yanked)});
    }
    return links;
}

tl::unexpected<Error> withoutWheels(const Page& page, const std::string& project, bool hashesAreLacking) {
    static const QRegularExpression loginSign(R"(type\s*=\s*["']?password|\b(log|sign)[ -]?(in|on)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (hashesAreLacking)
        return refuse(
            phrase(Text::tr("%1 lists its wheels without a SHA-256, so they could not be checked."),
                   displayed(page.address)),
            Text::tr("Use an index that lists hashes, or download the wheel yourself and install that file."));
    if (QString::fromUtf8(page.body).contains(loginSign))
        return refuse(phrase(Text::tr("%1 is a login page, not a list of wheels."), displayed(page.address)),
                      Text::tr("Give a valid name and password in the address, or in ~/.netrc."));
    return refuse(phrase(Text::tr("%1 lists no released Linux wheel of %2."), displayed(page.address), project),
                  Text::tr("Check the index's address, which usually ends in /simple."));
}

} // namespace

QString platformOfWheel(const QString& tags) {
    static const QRegularExpression linuxTag(
        R"(^(?:manylinux_(\d+)_(\d+)|manylinux\d+|linux)_(x86_64|aarch64|ppc64le)$)");
    for (const QString& tag : tags.split('.')) {
        const QRegularExpressionMatch match = linuxTag.match(tag);
        if (match.hasMatch() && Version{match.captured(1).toInt(), match.captured(2).toInt()} <= hostGlibc())
            return match.captured(3) == "aarch64" ? "sbsa" : match.captured(3); // Wheels are for Arm servers.
    }
    return {};
}

std::vector<IndexLink> linksOn(const Page& page) {
    const QJsonDocument json = QJsonDocument::fromJson(page.body);
    std::vector<IndexLink> links = json.isObject() ? linksInJson(json) : linksInHtml(QString::fromUtf8(page.body));
    std::erase_if(links, std::mem_fn(&IndexLink::isYanked));
    for (IndexLink& link : links)
        link.address = QUrl(page.address)
                           .resolved(QUrl(link.address))
                           .toString(QUrl::RemoveFragment | QUrl::RemoveUserInfo | QUrl::FullyEncoded);
    return links;
}

Expected<std::vector<IndexLink>> listLinks(const QString& address, const Site& index, const Monitor& monitor) {
    return linksOn(TRY(fetchPage(address, pageTypes, index, monitor, IfAbsent::Empty)));
}

std::optional<Offer> wheelNamed(const QString& name) {
    // This leaves out .dev builds and release candidates. CCCL's versions have five numbers.
    static const QRegularExpression wheel(
        R"(\A(\w+?(?:_cu(\d\d))?)-(\d{1,9}(?:\.\d{1,9})*)(?:\.post\d+)?(?:-\d\w*)?-[\w.]+-none-([\w.]+)\.whl\z)");
    const QRegularExpressionMatch match = wheel.match(name);
    const Version version = releaseIn(match.captured(3).toStdString());
    const bool listsAToolkit = match.captured(1) == "cuda_toolkit"; // It has no files, so it is for any platform.
    const QString platform = listsAToolkit ? match.captured(4) : platformOfWheel(match.captured(4));
    if (platform.isEmpty())
        return std::nullopt;
    // From CUDA 13 on, its own libraries' wheels have no suffix, and are numbered as it is.
    const int cudaMajor = match.captured(2).isEmpty() ? version.major() : match.captured(2).toInt();
    return Offer{.version = version, .cuda = {cudaMajor}, .platform = platform, .wheelName = name};
}

Expected<std::vector<Offer>> parseIndexPage(const Page& page, const std::string& project) {
    std::vector<Offer> offers;
    bool hashesAreLacking = false;
    for (const IndexLink& link : linksOn(page)) {
        std::optional<Offer> offer = wheelNamed(link.name);
        if (!offer || offer->project() != project)
            continue;
        offer->address = link.address;
        offer->sha256 = link.sha256.toLower().toStdString();
        offer->size = link.size;
        if (installer::isSha256(offer->sha256))
            offers.push_back(*offer);
        else
            hashesAreLacking = true;
    }
    if (offers.empty())
        return withoutWheels(page, project, hashesAreLacking);
    return offers;
}

Expected<std::vector<Offer>> listWheels(const std::string& project, const Site& index, const Monitor& monitor) {
    monitor.report({Text::tr("Looking for releases")});
    const Page page = TRY(fetchPage(index.address + toText(project) + "/", pageTypes, index, monitor));
    return parseIndexPage(page, project);
}

} // namespace core

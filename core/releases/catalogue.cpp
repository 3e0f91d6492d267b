#include "core/releases/catalogue.h"

#include "core/base/resources.h"
#include "core/cudnn/support.h"
#include "core/releases/release.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace core {
namespace {

QString redistAddress(const Site& site) {
    return site.address.isEmpty() ? builtInTable("catalogue")["site"].toString() + "cudnn/redist/" : site.address;
}

std::optional<Offer> offerIn(const QJsonObject& leaf, const QString& platform, const QString& base) {
    // The build number can differ between variants, so the file's name is the authority. It must stay under `base`.
    static const QRegularExpression name(
        R"(^(?:\w[\w.-]*/)*\w[\w.-]*-(\d+(?:\.\d+){2,4})(?:_cuda(\d+)|-archive)[\w.-]*$)");
    const auto match = name.match(leaf["relative_path"].toString());
    const Version version = releaseIn(match.captured(1).toStdString());
    const std::string sha256 = leaf["sha256"].toString().toLower().toStdString();
    if (!match.hasMatch() || !installer::isSha256(sha256))
        return std::nullopt;
    // CUDA's own archives are numbered as it is.
    const int cudaMajor = match.captured(2).isEmpty() ? version.major() : match.captured(2).toInt();
    return Offer{
        version, {cudaMajor}, platform, base + match.captured(), sha256, leaf["size"].toVariant().toULongLong()};
}

void addOffers(Catalogue& catalogue, const std::vector<Offer>& offers) {
    for (const Offer& offer : offers)
        if (!std::ranges::any_of(catalogue.offers, [&](const Offer& known) { return known.address == offer.address; }))
            catalogue.offers.push_back(offer);
}

Site impatient(Site site) {
    site.patience = {.connecting = std::chrono::seconds(5), .stall = std::chrono::seconds(5), .retries = 0};
    return site;
}

} // namespace

std::vector<Offer> builtInOffers() {
    const QJsonObject table = builtInTable("catalogue");
    std::vector<Offer> offers;
    for (const auto entry : table["builds"].toArray()) {
        const QJsonArray row = entry.toArray();
        offers.push_back({Version::parse(row[0].toString()).value_or(Version()),
                          Version::parse(row[1].toString()).value_or(Version()), row[2].toString(),
                          table["site"].toString() + row[3].toString(), row[4].toString().toStdString(),
                          static_cast<std::uint64_t>(row[5].toInteger())});
    }
    return offers;
}

std::vector<Offer> offersInManifest(const QJsonObject& manifest, const QString& component, const QString& base) {
    const QJsonObject platforms = manifest[component].toObject();
    std::vector<Offer> offers;
    for (auto platform = platforms.begin(); platform != platforms.end(); ++platform) {
        if (!platform.key().startsWith("linux-"))
            continue;
        // A platform may hold variants, be a leaf itself, or both.
        const QJsonObject node = platform->toObject();
        std::vector<QJsonObject> leaves{node};
        for (const auto child : node)
            leaves.push_back(child.toObject());
        for (const QJsonObject& leaf : leaves)
            if (const auto offer = offerIn(leaf, platform.key().mid(6), base))
                offers.push_back(*offer);
    }
    return offers;
}

Expected<std::vector<Offer>> parseManifest(const QByteArray& json, const QString& base) {
    const QJsonObject manifest = QJsonDocument::fromJson(json).object();
    std::vector<Offer> offers = offersInManifest(manifest, "cudnn", base);
    const bool isCudas = manifest.contains("cuda_nvcc"); // A mirror may keep both kinds in one folder.
    if (offers.empty() && !isCudas)
        return refuse(Text::tr("It is not a cuDNN manifest that lists a Linux build."));
    return offers;
}

std::vector<Version> manifestsOn(const QByteArray& page) {
    static const QRegularExpression name(R"(redistrib_(\d+(?:\.\d+){2,3})\.json)");
    std::set<Version> versions;
    for (const QRegularExpressionMatch& match : name.globalMatch(QString::fromUtf8(page)))
        if (const auto version = Version::parse(match.captured(1)))
            versions.insert(*version);
    return {versions.begin(), versions.end()};
}

Expected<QByteArray> fetchListOfManifests(const QString& base, const Site& site, const Monitor& monitor) {
    Expected<QByteArray> page = fetch(base, site, monitor);
    const bool isMirror = !site.address.isEmpty();
    if (page || !isMirror || page.error().kind == Error::Kind::Cancelled)
        return page;
    return fetch(base + "index.html", site, monitor).map_error([&](const Error&) { return page.error(); });
}

Expected<Catalogue> loadCatalogue(const Site& site, const Monitor& monitor) {
    constexpr size_t mostManifests = 500;
    const bool mirrored = !site.address.isEmpty();
    const std::vector<Offer> builtIn = builtInOffers();
    Catalogue catalogue{mirrored ? std::vector<Offer>() : builtIn, {}};
    // There is a list to fall back on, so a slow network should not keep the user waiting.
    const Site brief = mirrored ? site : impatient(site);
    const QString base = redistAddress(site);
    monitor.report({Text::tr("Looking for releases")});
    const Expected<QByteArray> page = fetchListOfManifests(base, brief, monitor);
    if (!page && (mirrored || page.error().kind == Error::Kind::Cancelled))
        return tl::unexpected(page.error());
    catalogue.isOffline = !page;
    if (!page)
        catalogue.notes << Text::tr("NVIDIA's server could not be reached, so this is the built-in list.");

    std::vector<Version> labels = manifestsOn(page.value_or(QByteArray()));
    std::erase_if(labels, [&](const Version& label) {
        return !mirrored && std::ranges::any_of(builtIn, [&](const Offer& offer) {
            return offer.version.startsWith(label) && offer.size > 0;
        });
    });
    for (size_t index = labels.size() - std::min(labels.size(), mostManifests); index < labels.size(); ++index) {
        const QString name = phrase("redistrib_%1.json", labels[index]);
        const auto offers = fetch(base + name, brief, monitor).and_then([&](const QByteArray& json) {
            return parseManifest(json, base);
        });
        if (monitor.isCancelled())
            return cancelled();
        if (offers)
            addOffers(catalogue, *offers);
        else if (labels[index].count() == 3) // Four-part manifests repeat others, in another layout.
            catalogue.notes << phrase(Text::tr("%1 was left out."), name) + " " + offers.error().cause;
    }
    for (Offer& offer : catalogue.offers)
        offer.site = site;
    if (catalogue.offers.empty())
        return refuse(phrase(Text::tr("The mirror %1 lists no cuDNN release."), base),
                      Text::tr("It must have an index page that names its redistrib_*.json files, and need no login."));
    return catalogue;
}

QString fetchLicence(const Site& site, const Monitor& monitor) {
    const auto text = fetch(redistAddress(site) + "cudnn/LICENSE.txt", impatient(site), monitor);
    return licenceOrAddress(text && !text->trimmed().startsWith('<') ? QString::fromUtf8(*text) : QString());
}

} // namespace core

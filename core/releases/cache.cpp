#include "core/releases/cache.h"

#include "core/releases/streaming_download.h"
#include "core/scan/disk_reader.h"
#include "core/system/caller.h"
#include "installer/os/hashing.h"

#include <QJsonDocument>
#include <QSettings>

#include <fstream>

namespace core {
namespace {

const Path noteName = "offer.json";
constexpr const char* folderSetting = "downloads/folder";

Expected<> check(const std::error_code& error, const Path& path) {
    if (error)
        return refuse(phrase("%1: %2.", path, error.message()));
    return {};
}

tl::unexpected<Error> mismatch(const Offer& offer, const Path& partial, const std::string& found) {
    std::string start(256, '\0');
    std::ifstream(partial).read(start.data(), std::ssize(start));
    if (toText(start).trimmed().startsWith('<'))
        return refuse(phrase(Text::tr("%1 gave a web page (HTML) in place of the archive; probably a login is needed."),
                             offer.shownAddress()),
                      Text::tr("Download it in a browser, and install that file."));
    return tl::unexpected(
        Error{phrase(Text::tr("The download of %1 has the SHA-256 %2, not the published %3."), offer.shownAddress(),
                     found, offer.sha256),
              Text::tr("It was deleted, and nothing was installed. Try again later, or from another mirror."),
              Error::Kind::WrongHash});
}

} // namespace

Cache::Cache(const Caller& caller) {
    const QSettings settings(toText(caller.settingsFile()), QSettings::IniFormat);
    m_folder = settings.value(folderSetting, toText(caller.cacheFolder() / "downloads")).toString().toStdString();
}

std::vector<Path> Cache::entries() const {
    std::vector<Path> folders = installer::listFolder(m_folder);
    std::erase_if(folders, [](const Path& folder) {
        return !installer::isSha256(folder.filename().native()) || !isFile(folder / noteName);
    });
    return folders;
}

std::vector<Offer> Cache::offers() const {
    std::vector<Offer> offers;
    for (const Path& folder : entries()) {
        const QJsonDocument note = QJsonDocument::fromJson(QByteArray::fromStdString(textOf(folder / noteName)));
        Offer offer{Version::parse(note["version"].toString()).value_or(Version()),
                    Version::parse(note["cuda"].toString()).value_or(Version()), note["platform"].toString(),
                    note["address"].toString(), folder.filename()};
        offer.wheelName = note["wheel"].toString();
        offer.size = currentFactsOf(fileOf(offer)).size;
        if (has(offer))
            offers.push_back(offer);
    }
    return offers;
}

std::uint64_t Cache::bytes() const {
    std::uint64_t total = 0;
    for (const Path& folder : entries())
        for (const Path& file : installer::listFolder(folder))
            total += currentFactsOf(file).size;
    return total;
}

Expected<> Cache::clear() const {
    for (const Path& folder : entries()) {
        std::error_code error;
        fs::remove_all(folder, error);
        TRY(check(error, folder));
    }
    return {};
}

Expected<> Cache::moveTo(const Path& folder) {
    std::error_code error;
    const Path target = realPathToBe(fs::absolute(folder, error));
    if (target == realPathToBe(m_folder))
        return {};
    fs::create_directories(target, error);
    TRY(check(error, target));
    // Copied, since the point is usually another disk. The old ones go only once the new place is on record.
    for (const Path& entry : entries()) {
        fs::copy(entry, target / entry.filename(), fs::copy_options::recursive | fs::copy_options::overwrite_existing,
                 error);
        TRY(check(error, target));
    }
    TRY(keepSetting(currentCaller(), folderSetting, toText(target)));
    Expected<> cleared = clear();
    m_folder = target;
    return cleared;
}

Expected<Path> Cache::makeRoomFor(const Offer& offer) const {
    const Path folder = fileOf(offer).parent_path();
    std::error_code error;
    fs::create_directories(folder, error);
    TRY(check(error, m_folder));
    const QJsonObject note{{"version", offer.version.toString()},
                           {"cuda", offer.cuda.toString()},
                           {"platform", offer.platform},
                           {"wheel", offer.wheelName},
                           {"address", offer.shownAddress()}};
    TRY(saveFile(folder / noteName, QJsonDocument(note).toJson()));
    Path partial = folder / "partial";
    if (offer.size > currentFactsOf(partial).size + fs::space(m_folder, error).available)
        return refuse(
            phrase(Text::tr("There is not enough disk space in %1: %2 is needed."), m_folder, sizeText(offer.size)),
            Text::tr("Clear the download cache, or move it to another disk."));
    return partial;
}

Expected<Path> Cache::download(const Offer& offer, const Monitor& monitor) const {
    if (!has(offer) || installer::hashFile(fileOf(offer)) != offer.sha256)
        TRY(downloadChecked(offer, TRY(makeRoomFor(offer)), fileOf(offer), monitor));
    return fileOf(offer);
}

Expected<Release> Cache::obtain(const Offer& offer, SourceOptions options, const Monitor& monitor) const {
    if (has(offer)) {
        options.sha256 = offer.sha256;
        Expected<Release> release = readRelease({fileOf(offer)}, options, monitor);
        // Only a file that has changed in the cache is worth fetching again.
        if (release || monitor.isCancelled() || installer::hashFile(fileOf(offer)) == offer.sha256)
            return release;
        std::error_code ignored;
        fs::remove(fileOf(offer), ignored);
        options.sha256.clear();
    }
    // A tarball is unpacked as it comes, but nothing is made of its files before its hash is known to be right.
    const std::unique_ptr<StreamingDownload> download = TRY(StreamingDownload::start(offer, *this, monitor));
    ExtractedFiles extracted{options};
    const bool isUnpacked =
        !offer.isWheel() &&
        gatherFromGrowingArchive("/proc/self/fd/" + std::to_string(download->descriptor()), fileOf(offer),
                                 [&](std::uint64_t count) { download->awaitBytes(count, monitor); }, extracted,
                                 {.isCancelled = monitor.isCancelled});
    const Path file = TRY(download->finish(monitor));
    if (isUnpacked)
        return assembleRelease(extracted, toText(file));
    extracted = {};
    return readRelease({file}, options, monitor);
}

Expected<> downloadChecked(const Offer& offer, const Path& partial, const Path& file, const Monitor& monitor) {
    std::error_code error;
    // A resumed file may be the start of one version and the end of another, so it gets one more try from zero.
    for (bool resumed = currentFactsOf(partial).size > 0;; resumed = false) {
        const Expected<std::string> hash = download(offer.address, partial, offer.size, offer.site, monitor);
        if (!hash) {
            Error failure = hash.error();
            if (failure.kind != Error::Kind::Cancelled && offer.isCudnn()) {
                failure.nextStep.actions.emplace_back(action::OpenLink{offer.shownAddress()});
                failure.nextStep.text +=
                    " " + phrase(Text::tr("Or fetch %1 yourself, and install that file. Its SHA-256 is %2."),
                                 offer.shownAddress(), offer.sha256);
            }
            return tl::unexpected(failure);
        }
        if (*hash == offer.sha256)
            break;
        const tl::unexpected<Error> wrong = mismatch(offer, partial, *hash);
        fs::remove(partial, error);
        if (!resumed)
            return wrong;
    }
    fs::rename(partial, file, error);
    return check(error, file);
}

Expected<> requireAsOffered(const Release& release, const Offer& offer) {
    if (offer.version.startsWith(release.version) && release.cudaMajor == offer.cuda.major())
        return {};
    return refuse(phrase(Text::tr("%1 is named as %2, but holds %3 for CUDA %4."), offer.shownAddress(), offer.title(),
                         release.title(), release.cudaMajor.value_or(0)),
                  Text::tr("Nothing was installed. Take it from another index."));
}

QString hashWarning(const Offer& offer) {
    const std::vector<Offer> builtIn = builtInOffers();
    const Offer* known = findIf(
        builtIn, [&](const Offer& one) { return one.fileName() == offer.fileName() && one.version == offer.version; });
    if (known == nullptr || known->sha256 == offer.sha256)
        return {};
    return phrase(
        Text::tr("The mirror's %1 is not the file that NVIDIA published: its SHA-256 differs from the built-in one."),
        offer.fileName());
}

} // namespace core

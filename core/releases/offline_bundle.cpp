#include "core/releases/offline_bundle.h"

#include "core/releases/wheels/index.h"
#include "core/system/files.h"
#include "installer/os/hashing.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace core {
namespace {

const Path listName = "SHA256SUMS";

/// By file name.
std::map<QString, std::string> listedHashes(const Path& folder) {
    static const QRegularExpression line(R"(^([[:xdigit:]]{64})\s+\*?(?:\./)?(.*\S))",
                                         QRegularExpression::MultilineOption);
    std::map<QString, std::string> hashes;
    const QString text = decodedTextOf(folder / listName);
    for (const QRegularExpressionMatch& match : line.globalMatch(text))
        hashes[match.captured(2)] = match.captured(1).toLower().toStdString();
    return hashes;
}

/// The lines about other files stay as they are.
Expected<> listHash(const Offer& offer, const Path& folder) {
    if (listedHashes(folder)[offer.fileName()] == offer.sha256)
        return {};
    std::string text = textOf(folder / listName);
    if (!text.empty() && !text.ends_with('\n'))
        text += '\n';
    return saveFile(folder / listName,
                    QByteArray::fromStdString(text) + phrase("%1  %2\n", offer.sha256, offer.fileName()).toUtf8());
}

std::optional<Offer> tarballNamed(const QString& name) {
    static const QRegularExpression tarball(R"(^cudnn-linux-(\w+)-([\d.]+)_cuda(\d+)[\w.]*-archive\.tar\.xz$)");
    static const QRegularExpression ofCuda(
        R"(^(?|\w+-linux-(\w+)-([\d.]+)-archive\.tar\.xz|redistrib_()([\d.]+)\.json)$)");
    const std::vector<Offer> builtIn = builtInOffers();
    if (const Offer* known = findIf(builtIn, [&](const Offer& one) { return one.fileName() == name; }))
        return Offer{known->version, known->cuda, known->platform, name};
    const QRegularExpressionMatch match = tarball.match(name);
    if (const std::optional<Version> version = Version::parse(match.captured(2)))
        return Offer{*version, {match.captured(3).toInt()}, match.captured(1), name};
    if (const QRegularExpressionMatch part = ofCuda.match(name); part.hasMatch()) {
        const Version version = releaseIn(part.captured(2).toStdString());
        return Offer{version, {version.major()}, part.captured(1), name};
    }
    return std::nullopt;
}

Path bundledFile(const Offer& offer, const Path& folder) {
    return folder / offer.fileName().toStdString();
}

} // namespace

Expected<bool> isBundledIn(const Offer& offer, const Path& folder) {
    const Path file = bundledFile(offer, folder);
    if (!isFile(file))
        return false;
    if (TRY(explained(installer::hashFile(file))) != offer.sha256)
        return refuse(phrase(Text::tr("%1 is there already, but does not have the published SHA-256."), file),
                      Text::tr("Delete it or move it away, and try again."));
    return true;
}

Expected<> requireWritable(const Path& folder) {
    const Advice another = Text::tr("Name another folder.");
    if (isFile(folder))
        return refuse(phrase(Text::tr("%1 is a file or a link, where a folder is needed."), folder), another);
    if (const Path nearest = nearestFolder(folder); !QFileInfo(toText(nearest)).isWritable())
        return refuse(phrase(Text::tr("You cannot write to %1."), nearest), another);
    return {};
}

Expected<> addToBundle(const Offer& offer, const Path& folder, const Cache& cache, const Monitor& monitor) {
    const Path file = bundledFile(offer, folder);
    const Path partial = file.native() + ".partial";
    std::error_code error;
    fs::create_directories(folder, error);
    // A whole copy needs no more than the check of its hash.
    if (!error && cache.has(offer))
        fs::copy_file(cache.fileOf(offer), partial, fs::copy_options::overwrite_existing, error);
    if (error)
        return refuse(phrase("%1: %2.", folder, error.message()), Text::tr("Name another folder."));
    TRY(downloadChecked(offer, partial, file, monitor));
    return listHash(offer, folder);
}

std::vector<Offer> offersIn(const Path& folder) {
    std::map<QString, std::string> hashes = listedHashes(folder);
    std::vector<Offer> offers;
    for (const Path& file : entriesNamed(folder)) {
        const QString name = toText(file.filename());
        std::optional<Offer> offer = name.endsWith(".whl") ? wheelNamed(name) : tarballNamed(name);
        if (!offer || !isFile(file))
            continue;
        offer->sha256 = hashes[name];
        offer->file = file;
        offers.push_back(*offer);
    }
    return offers;
}

} // namespace core

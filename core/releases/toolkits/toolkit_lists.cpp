#include "core/releases/toolkits/toolkit_lists.h"

#include "core/base/resources.h"
#include "core/releases/damage.h"
#include "core/releases/release.h"
#include "core/releases/wheels/zip.h"
#include "core/system/files.h"

#include <QJsonDocument>

namespace core {
namespace {

/// A mirror has them beside cuDNN's or, if it is a copy of NVIDIA's whole tree, where NVIDIA has.
QString folderOfManifests(const Site& mirror) {
    const QString ofCudnn = "cudnn/redist/";
    if (mirror.address.isEmpty())
        return builtInTable("catalogue")["site"].toString() + "cuda/redist/";
    return mirror.address.endsWith(ofCudnn) ? mirror.address.chopped(ofCudnn.size()) + "cuda/redist/" : mirror.address;
}

Expected<std::string> metadataIn(const std::string& wheel, const Path& shownAs) {
    const auto read = [&](std::uint64_t offset, std::span<char> buffer) -> Expected<> {
        if (offset + buffer.size() > wheel.size())
            return damaged(shownAs, Damage::CutShort);
        wheel.copy(buffer.data(), buffer.size(), offset);
        return {};
    };
    for (const ZipMember& member : TRY(readZipDirectory(read, wheel.size())))
        if (member.name.ends_with(".dist-info/METADATA"))
            return textOfMember(member, read, shownAs);
    return damaged(shownAs, Damage::Corrupt);
}

/// As in "Requires-Dist: nvidia-nvvm==13.2.86.*; extra == 'nvvm'".
std::optional<PinnedPart> pinInMetadata(const ToolkitPart& part, const std::string& metadata) {
    const std::string start = "\nRequires-Dist: " + part.wheel + "==";
    const size_t at = metadata.find(start);
    if (at == std::string::npos)
        return std::nullopt;
    return PinnedPart{part, releaseIn(metadata.substr(at + start.size()))};
}

std::optional<PinnedPart> pinInManifest(const ToolkitPart& part, const QJsonObject& manifest, const Offer& list,
                                        const Platform& platform) {
    const QString folder = list.address.chopped(list.fileName().size());
    for (const std::string& name : part.archives) {
        for (Offer& archive : offersInManifest(manifest, toText(name), folder)) {
            archive.site = list.site;
            if (archive.platform == platform.nvidiaName())
                return PinnedPart{part, archive.version, archive};
        }
    }
    return std::nullopt;
}

Expected<std::string> bytesOfList(Offer& list, const Monitor& monitor) {
    std::string bytes = list.file.empty() ? TRY(fetch(list.address, list.site, monitor)).toStdString()
                                          : TRY(explained(installer::readText(list.file)));
    const std::string hash = installer::sha256Of(bytes);
    if (!list.sha256.empty())
        TRY(requireSameHash(list.fileName().toStdString(), hash, list.sha256));
    list.sha256 = hash;
    list.size = bytes.size();
    return bytes;
}

} // namespace

bool isToolkitList(const Offer& offer) {
    return offer.project() == toolkitListProject || offer.fileName().startsWith("redistrib_");
}

Expected<std::vector<Offer>> listToolkitManifests(const Site& mirror, const Monitor& monitor) {
    const QString folder = folderOfManifests(mirror);
    std::vector<Offer> lists;
    for (const Version& version : manifestsOn(TRY(fetchListOfManifests(folder, mirror, monitor))))
        lists.push_back({.version = version,
                         .cuda = {version.major()},
                         .address = folder + phrase("redistrib_%1.json", version),
                         .site = mirror});
    return lists;
}

Expected<std::vector<PinnedPart>> readToolkitList(Offer& list, const Platform& platform, const Monitor& monitor) {
    const std::string bytes = TRY(bytesOfList(list, monitor));
    const std::string metadata = list.isWheel() ? TRY(metadataIn(bytes, list.fileName().toStdString())) : "";
    const QJsonObject manifest = QJsonDocument::fromJson(QByteArray::fromStdString(bytes)).object();
    const Version release = list.version.first(2);
    std::vector<PinnedPart> pins;
    for (const ToolkitPart& part : toolkitPartsOf(release.major())) {
        const std::optional<PinnedPart> pin =
            list.isWheel() ? pinInMetadata(part, metadata) : pinInManifest(part, manifest, list, platform);
        const Advice elsewhere = Text::tr("Nothing was installed. Take it from another server.");
        if (!pin)
            return refuse(phrase(Text::tr("%1 lists no %2 for this processor."), list.fileName(),
                                 list.isWheel() ? part.wheel : part.archives.front()),
                          elsewhere);
        if (!part.isNumberedApart && !pin->version.startsWith(release))
            return refuse(phrase(Text::tr("%1 mixes releases: it lists %2 %3 for CUDA %4."), list.fileName(),
                                 part.wheel, pin->version, release),
                          elsewhere);
        pins.push_back(*pin);
    }
    return pins;
}

} // namespace core

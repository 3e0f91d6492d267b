// The places that a release can come from.

#include "core/base/background.h"
#include "core/cudnn/headers.h"
#include "core/releases/release.h"
#include "core/scan/scan.h"
#include "core/system/files.h"
#include "installer/os/hashing.h"

#include <QDir>
#include <QRegularExpression>

#include <future>

namespace core {
namespace {

/// Releases share many headers to the byte. One that no transaction since has touched was never backed up, and is
/// still in place.
void addSharedHeaders(ExtractedFiles& extracted, const installer::Record& replacing, const Machine& machine) {
    const auto* header = findIf(
        replacing.entries(), [](const auto& entry) { return installer::isHeaderName(entry.path.filename().native()); });
    if (header == nullptr || extracted.members.empty())
        return;
    for (const FileFacts& file : headersIn(machine.disk, header->path.parent_path()).files) {
        const bool touched = std::ranges::any_of(machine.ledgers.inForce(), [&](const installer::Record* record) {
            return record->time >= replacing.time &&
                   std::ranges::any_of(record->entries(), [&](const auto& entry) { return entry.path == file.path; });
        });
        if (const auto content = contentOf(file.path); content && !touched)
            extracted.add(file.path, *content);
    }
}

bool namesOtherPlatform(const QString& fileName, const Platform& platform) {
    static const QRegularExpression intel("x86_64|amd64|x64");
    static const QRegularExpression arm("sbsa|aarch64|arm64");
    if (fileName.contains(intel))
        return platform.cpu != Cpu::X86_64;
    if (fileName.contains("ppc64"))
        return platform.cpu != Cpu::Ppc64le;
    if (!fileName.contains(arm))
        return false;
    // A package for arm64 may be for either kind of machine.
    const bool isForServers = fileName.contains("sbsa") || fileName.endsWith(".whl");
    const bool isForJetsons = fileName.contains("linux-aarch64-") || fileName.contains("tegra");
    return platform.cpu != Cpu::Aarch64 || (platform.needsJetsonBuilds() ? isForServers : isForJetsons);
}

} // namespace

Expected<> requireSameHash(const Path& shownAs, const std::string& found, const std::string& expected) {
    if (found == expected)
        return {};
    return tl::unexpected(
        Error{phrase(Text::tr("The SHA-256 of %1 is %2, not the expected %3."), shownAs, found, expected),
              Text::tr("Download it again."), Error::Kind::WrongHash});
}

Expected<> requireHash(const Path& file, const std::string& expected) {
    return requireSameHash(file, TRY(explained(installer::hashFile(file))), expected);
}

Expected<Release> readRelease(const std::vector<Path>& sources, const SourceOptions& options, const Monitor& monitor) {
    if (!options.sha256.empty() && (sources.size() != 1 || isFolder(sources.front())))
        return refuse(Text::tr("A SHA-256 checks one file."),
                      Text::tr("Leave it out for a folder or for several files."));
    // As sha256sum prints it, or as a web page has it in capitals.
    const std::string expected =
        toText(options.sha256).simplified().section(' ', 0, 0).toLower().remove("sha256:").toStdString();
    if (!options.sha256.empty() && !installer::isSha256(expected))
        return refuse(phrase(Text::tr("\"%1\" is not a SHA-256."), options.sha256),
                      Text::tr("It has 64 hexadecimal digits."));
    std::future<Expected<>> hash;
    if (!options.sha256.empty())
        hash = inBackground([&] { return requireHash(sources.front(), expected); });
    ExtractedFiles extracted{options};
    for (const Path& source : sources)
        TRY(gather(source, extracted, monitor));
    if (hash.valid())
        TRY(hash.get());
    return assembleRelease(extracted, joined(sources, " + "));
}

Expected<Release> releaseOf(const Installation& installation) {
    Release release{installation.version.value_or(Version{installation.major}), installation.cudaMajor};
    release.needsLicence = false;
    for (const auto& [stem, realFile] : installation.realFiles)
        release.libraries[stem] = TRY(contentOf(realFile.real));
    for (const FileFacts& header : installation.headers.files)
        if (installation.hasGoodHeaders() && !header.dangles())
            release.headers[header.fileName()] = TRY(contentOf(header.real));
    return release;
}

std::optional<Release> backedUpRelease(const Machine& machine, const Version& version, std::optional<int> cudaMajor) {
    const Ledgers ledgers =
        readLedgers(machine.caller, [](const installer::Record& record) { return record.backupBytes() > 0; });
    const auto records = ledgers.inForce();
    for (auto newest = records.rbegin(); newest != records.rend(); ++newest) {
        const installer::Record& record = **newest;
        const bool holdsIt = std::ranges::any_of(record.entries(), [&](const installer::EntryChange& entry) {
            const auto name = LibraryName::parse(entry.path.filename().native());
            return entry.before.size > 0 && name && name->numbers.size() >= 3 &&
                   Version(name->numbers).startsWith(version.first(3));
        });
        ExtractedFiles extracted;
        for (size_t index = 0; holdsIt && index < record.entries().size(); ++index) {
            const Path& path = record.entries()[index].path;
            if (const auto content =
                    contentOf(record.backupFolderOf(path.parent_path()) / installer::Record::backupName(index)))
                extracted.add(path, *content);
        }
        addSharedHeaders(extracted, record, machine);
        auto release = assembleRelease(extracted, {});
        if (release && (!cudaMajor || !release->cudaMajor || release->cudaMajor == cudaMajor)) {
            release->needsLicence = false;
            return *release;
        }
    }
    return std::nullopt;
}

std::vector<LikelyArchive> likelyArchivesIn(const Path& folder, const Toolkit& toolkit, const Platform& platform) {
    constexpr size_t most = 5;
    static const QRegularExpression archive(
        R"(^(?!cudnn-setup).*cudnn.*\.(xz|tgz|gz|tar|bz2|zip|whl|conda|deb|rpm|solitairetheme8)$)");
    static const QRegularExpression cuda(R"((?|cuda-?(\d+)|_cu(\d\d)|^cudnn-(\d+)\.\d-))");
    static const QRegularExpression unsuitable("windows|osx|samples|jit");
    // As in cudnn-linux-x86_64-9.20.0.48_cuda13-archive.tar.xz, or cudnn-11.2-linux-x64-v8.1.1.33.tgz.
    static const QRegularExpression release(R"([-_v]([5-9]\.\d+\.\d+))");
    std::vector<LikelyArchive> found;
    for (const QFileInfo& file : QDir(toText(folder)).entryInfoList(QDir::Files, QDir::Time)) {
        const QString name = file.fileName();
        const auto stated = cuda.match(name);
        const bool otherCuda = stated.hasMatch() && stated.captured(1).toInt() != toolkit.major();
        const bool otherSystem = name.contains(unsuitable) || namesOtherPlatform(name, platform);
        // Firefox keeps the name with an empty file until the download is whole.
        if (name.toLower().contains(archive) && file.size() > 0 && found.size() < most)
            found.push_back({.path = folder / name.toStdString(),
                             .seemsToFit = !otherCuda && !otherSystem,
                             .version = Version::parse(release.match(name).captured(1)),
                             .bytes = static_cast<std::uint64_t>(file.size())});
    }
    return found;
}

} // namespace core

#include "core/releases/wheels/wheel.h"

#include "core/cudnn/parts.h"
#include "core/model/requirement.h"
#include "installer/os/hashing.h"

#include <QRegularExpression>

namespace core {
namespace {

using File = WheelContents::File;
constexpr std::uint64_t largestText = 1 << 20;

/// By name and size. A line is like: nvidia/cudnn/lib/libcudnn.so.9,sha256=BASE64,129240
std::map<std::pair<std::string, std::uint64_t>, std::string> hashesInRecord(const std::string& record) {
    static const QRegularExpression line(R"(^(.+),sha256=([\w-]{43})=?,(\d+)\r?$)",
                                         QRegularExpression::MultilineOption);
    std::map<std::pair<std::string, std::uint64_t>, std::string> hashes;
    for (const QRegularExpressionMatch& match : line.globalMatch(toText(record)))
        hashes[{match.captured(1).toStdString(), match.captured(3).toULongLong()}] =
            QByteArray::fromBase64(match.captured(2).toLatin1(), QByteArray::Base64UrlEncoding).toHex().toStdString();
    return hashes;
}

/// The headers state the release, and before cuDNN 8 only the main library knows its CUDA. All are small.
bool isReadForJudging(const std::optional<LibraryName>& library) {
    return !library || library->isMain() || !library->major();
}

/// The part that opens cuBLAS has its name about 6 MB in, so little of it need be unpacked.
std::optional<int> cudaMajorNamedEarlyIn(const Content& promised, const Monitor& monitor) {
    constexpr std::string_view name = "libcublasLt.so.";
    constexpr size_t digits = 2;
    constexpr std::uint64_t furthest = 32 << 20;
    std::string window;
    std::uint64_t seen = 0;
    std::optional<int> major;
    const auto search = [&](std::string_view piece) -> Expected<> {
        window.erase(0, window.size() - std::min(window.size(), name.size() + digits));
        window += piece;
        seen += piece.size();
        if (const size_t at = window.find(name); at != std::string::npos && at + name.size() + digits <= window.size())
            if (const std::optional<Version> number = Version::parse(window.substr(at + name.size(), digits)))
                major = number->major();
        return major || seen > furthest ? cancelled() : Expected<>();
    };
    std::ignore = promised.archive->send(promised.member, search, monitor); // Any damage shows when it is put.
    return major;
}

Expected<Content> stageWhole(const Content& promised, const Monitor& monitor) {
    const auto staged = TRY(StagedFile::create(promised.size));
    TRY(promised.archive->send(
        promised.member, [&](std::string_view piece) { return staged->append(piece); }, monitor));
    Content whole = TRY(staged->finish());
    if (!whole.sha256.empty())
        return whole;
    whole.sha256 = TRY(explained(installer::hashFile(whole.source)));
    if (whole.sha256 != promised.sha256)
        return contradictsRecord(promised.member);
    return whole;
}

/// Beside the promise, enough of the file to tell its processor and whether it was cut short.
Expected<Content> withBeginning(Content promised, const Monitor& monitor) {
    constexpr size_t enough = 64 << 10;
    std::string beginning;
    const auto add = [&](std::string_view piece) -> Expected<> {
        beginning += piece.substr(0, enough);
        return beginning.size() < enough ? Expected<>() : cancelled();
    };
    if (const Expected<> sent = promised.archive->send(promised.member, add, monitor); beginning.size() < enough)
        TRY(sent);
    const Content staged = TRY(stageBeginning(beginning, promised.size));
    promised.source = staged.source;
    promised.holder = staged.holder;
    return promised;
}

} // namespace

Expected<std::optional<WheelContents>> readWheelContents(const ReadAt& read, std::uint64_t fileSize,
                                                         const Path& shownAs) {
    static const QRegularExpression recordName(R"(^(\w+)-([^/-]+)\.dist-info/RECORD$)");
    const std::vector<ZipMember> members = TRY(readZipDirectory(read, fileSize));
    const ZipMember* record =
        findIf(members, [](const ZipMember& one) { return toText(one.name).contains(recordName); });
    if (record == nullptr || record->size > largestText)
        return std::nullopt;
    const QRegularExpressionMatch named = recordName.match(toText(record->name));
    WheelContents contents{.project = named.captured(1).toLower().replace('_', '-').toStdString(),
                           .version = releaseIn(named.captured(2).toStdString())};

    const auto hashes = hashesInRecord(TRY(textOfMember(*record, read, shownAs)));
    std::set<std::string> names;
    std::uint64_t unpackedBytes = 0;
    for (const ZipMember& member : members) {
        if (&member == record)
            continue;
        const auto hash = hashes.find({member.name, member.size});
        const bool staysInside = !member.name.starts_with('/') && !contains(Path(member.name), Path(".."));
        const bool isRepeated = !names.insert(member.name).second;
        if (hash == hashes.end() || !staysInside || isRepeated || member.size > limits::unpackedBytes - unpackedBytes)
            return std::nullopt;
        unpackedBytes += member.size;
        contents.files.push_back({member, hash->second});
        if (isLicence(member.name) && member.size <= largestText && contents.licence.empty())
            contents.licence = TRY(textOfMember(member, read, shownAs));
    }
    std::ranges::sort(contents.files, {}, &File::name);
    return contents;
}

Content Wheel::promise(const File& file) {
    return {.size = file.size,
            .sha256 = file.sha256,
            .archive = shared_from_this(),
            .member = file.name,
            .endInArchive = file.headerOffset + file.packedSize};
}

const File& Wheel::fileNamed(const std::string& member) const {
    return *std::ranges::lower_bound(m_contents.files, member, {}, &File::name);
}

tl::unexpected<Error> contradictsRecord(const std::string& member) {
    return refuse(
        phrase(Text::tr("The wheel is damaged: %1 does not have the SHA-256 that the wheel lists for it."), member),
        downloadAgain());
}

Expected<> extractFromWheel(const std::shared_ptr<Wheel>& wheel, ExtractedFiles& extracted, const Monitor& monitor) {
    static const QRegularExpression cudnnProject(R"(^nvidia-cudnn-cu(\d+)$)");
    const WheelContents& contents = wheel->contents();
    if (const auto match = cudnnProject.match(toText(contents.project)); match.hasMatch())
        extracted.declared = {contents.version, match.captured(1).toInt()};
    const bool holdsCudnn = std::ranges::any_of(contents.files, [](const File& file) {
        return installer::isCudnnFileName(Path(file.name).filename().native());
    });
    const bool isCudas = extracted.options.selection != Selection::Cudnn;
    if ((holdsCudnn || isCudas) && !contents.licence.empty())
        extracted.licence = Content{.text = contents.licence};
    for (const File& file : contents.files) {
        if (!extracted.wants(file.name) || isLicence(file.name))
            continue;
        const Content promised = wheel->promise(file);
        const std::optional<LibraryName> library = LibraryName::parse(Path(file.name).filename().native());
        if (extracted.hasTooMany())
            return damaged(contents.project, Damage::Corrupt);
        if (wheel->isRemote() || isCudas) {
            extracted.add(file.name, promised);
        } else if (extracted.options.unpacking == Unpacking::Whole || isReadForJudging(library)) {
            extracted.add(file.name, TRY(stageWhole(promised, monitor)));
        } else {
            extracted.add(file.name, TRY(withBeginning(promised, monitor)));
            if (library->stem == partNamingCuda(*library->major()))
                if (const std::optional<int> major = cudaMajorNamedEarlyIn(promised, monitor))
                    extracted.declared.cudaMajor = major;
        }
    }
    return {};
}

} // namespace core

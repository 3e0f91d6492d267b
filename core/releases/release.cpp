#include "core/releases/release.h"

#include "core/cudnn/headers.h"
#include "core/cudnn/parts.h"
#include "core/scan/elf_file.h"
#include "core/scan/fat_binary.h"
#include "core/scan/probe_client.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/os/hashing.h"
#include "probe/parts.h"

#include <QRegularExpression>

namespace core {
namespace {

using Member = ExtractedFiles::Member;
using Sign = ExtractedFiles::Sign;

QString getLinuxArchive() {
    return phrase(Text::tr("Download the cuDNN archive for Linux on %1."), nameOf(hostCpu()));
}

tl::unexpected<Error> withoutLibraries(const ExtractedFiles& extracted, const QString& source) {
    if (extracted.signs.contains(Sign::Windows))
        return refuse(phrase(Text::tr("%1 is cuDNN for Windows."), source),
                      getLinuxArchive() + " " + Text::tr("That holds under WSL too."));
    if (extracted.signs.contains(Sign::MacOs))
        return refuse(phrase(Text::tr("%1 is cuDNN for macOS."), source), getLinuxArchive());
    if (extracted.signs.contains(Sign::OtherCuda))
        return refuse(phrase(Text::tr("%1 has cuDNN only for another CUDA than CUDA %2."), source,
                             extracted.options.cudaMajor.value_or(0)),
                      Text::tr("Download the build for your CUDA."));
    if (std::ranges::any_of(extracted.members,
                            [](const Member& member) { return installer::isHeaderName(member.name); }))
        return refuse(phrase(Text::tr("%1 holds cuDNN's headers, but no cuDNN library."), source),
                      Text::tr("Give it together with the run-time package of the same release."));
    if (extracted.signs.contains(Sign::Samples))
        return refuse(phrase(Text::tr("%1 holds the cuDNN samples, not cuDNN itself."), source), getLinuxArchive());
    return refuse(phrase(Text::tr("%1 holds no cuDNN."), source), getLinuxArchive());
}

/// Follows links to the member that has the bytes.
const Member* withContent(const ExtractedFiles& extracted, const Member& member) {
    const Member* found = &member;
    for (int hops = 0; found != nullptr && !found->linkTo.empty(); ++hops)
        found = hops > 8 ? nullptr : findIf(extracted.members, [&](const Member& one) {
            return one.name == found->linkTo && &one != found;
        });
    return found;
}

tl::unexpected<Error> mixed(const QString& source, const std::string& name) {
    return refuse(phrase(Text::tr("%1 mixes more than one cuDNN release (see %2)."), source, name),
                  Text::tr("Choose one archive, or the folder of one release."));
}

bool areEqual(const Content& a, const Content& b) {
    if (!a.sha256.empty() && !b.sha256.empty())
        return a.sha256 == b.sha256;
    if (a.archive || b.archive)
        return installer::hashFile((a.archive ? b : a).source) == (a.archive ? a : b).sha256;
    return haveSameBytes(a.source, b.source);
}

/// As much as is at hand. Where the file is still to come, its name must stand in for its SONAME.
ElfFacts elfOf(const Member& member) {
    const Content& content = member.content;
    ElfFacts elf = content.source.empty() ? ElfFacts{ElfFacts::State::Whole, hostCpu()} : readElf(content.source);
    if (const auto name = LibraryName::parse(member.name); content.archive && elf.soname.empty() && name->major())
        elf.soname = name->soname(*name->major());
    return elf;
}

Expected<> keep(std::map<std::string, Content>& files, const std::string& key, const Member& member,
                const QString& source) {
    const auto [kept, isFirst] = files.try_emplace(key, member.content);
    if (!isFirst && !areEqual(kept->second, member.content))
        return mixed(source, member.name);
    return {};
}

/// Returns the releases that the libraries' full names state, and their majors.
Expected<std::vector<Version>> takeLibraries(const ExtractedFiles& extracted, const QString& source, Release& release) {
    std::vector<Version> stated;
    for (const Member& member : extracted.members) {
        const auto name = LibraryName::parse(member.name);
        if (!name || !member.linkTo.empty())
            continue;
        const ElfFacts elf = elfOf(member);
        // Unpacking on Windows, or onto a USB stick, turns links into tiny files.
        if (elf.isDamaged() && name->numbers.size() < 3 && member.content.size < 256 &&
            std::ranges::any_of(extracted.members,
                                [&](const Member& other) { return other.name.starts_with(member.name + "."); }))
            continue;
        if (elf.isForeign)
            return refuse(phrase(Text::tr("%1 is built for %2 processors, and this machine is %3. The linker would say "
                                          "\"skipping incompatible libcudnn.so\"."),
                                 source, nameOf(elf.cpu), nameOf(hostCpu())),
                          getLinuxArchive());
        const auto identity = LibraryName::parse(elf.soname);
        if (elf.state != ElfFacts::State::Whole || !identity || !identity->major())
            return refuse(elf.state == ElfFacts::State::CutShort
                              ? phrase(Text::tr("%1 is damaged: %2 is cut short."), source, member.name)
                              : phrase(Text::tr("%1 is damaged: %2 is not a cuDNN library."), source, member.name),
                          Text::tr("Download it again."));
        if (identity->numbers.size() > 1)
            return refuse(
                phrase(Text::tr("%1 is older than cuDNN 5, which is the oldest that can be installed."), source),
                getLinuxArchive());
        stated.push_back(name->numbers.size() >= 3 && name->major() == identity->major()
                             ? Version(name->numbers).first(3)
                             : Version{*identity->major()});
        TRY(keep(release.libraries, identity->stem, member, source));
    }
    return stated;
}

Expected<> takeHeadersAndStatics(const ExtractedFiles& extracted, const QString& source, Release& release) {
    for (const Member& member : extracted.members) {
        const Member* real = withContent(extracted, member);
        if (real != nullptr && installer::isHeaderName(member.name))
            TRY(keep(release.headers, member.name, *real, source));
        else if (real == &member && installer::isStaticLibraryName(member.name))
            TRY(keep(release.staticLibraries, member.name, member, source));
        else if (real != nullptr && installer::isStaticLibraryName(member.name))
            release.staticLinks[member.name] = real->name;
    }
    // NVIDIA's packages have only cudnn_v9.h and the like, and leave the plain names to alternatives.
    static const QRegularExpression versioned(R"(_v\d+(?=\.[ha]$))");
    for (const auto& [name, content] : std::map(release.headers))
        release.headers.try_emplace(toText(name).remove(versioned).toStdString(), content);
    for (const auto& [name, content] : release.staticLibraries)
        if (const std::string plain = toText(name).remove(versioned).toStdString();
            !release.staticLibraries.contains(plain))
            release.staticLinks.try_emplace(plain, name);
    return {};
}

std::string headerText(const Release& release, const std::string& name) {
    return release.headers.contains(name) ? textOf(release.headers.at(name).source) : "";
}

/// Loads the staged main library. Only for what its files do not state: before cuDNN 8, that is its CUDA version.
ProbeReport askLibrary(const Release& release) {
    ProbeRun run{{"identify", "/proc/self/fd/0"}};
    run.inputFile = release.libraries.at("libcudnn").source;
    run.runAs = isRealRoot() ? std::optional(nobody) : std::nullopt;
    std::error_code ignored;
    if (release.libraries.at("libcudnn").holder)
        fs::permissions(run.inputFile, fs::perms::others_read, fs::perm_options::add, ignored);
    return runProbe(run);
}

std::optional<int> cudaMajorOf(const Release& release) {
    const auto part = release.libraries.find(partNamingCuda(release.version.major()));
    if (part != release.libraries.end())
        return cudaMajorNamedIn(part->second.source);
    return release.libraries.at("libcudnn").archive ? std::nullopt : askLibrary(release).cudaMajor;
}

Audience audienceOf(const Release& release) {
    const auto part = release.libraries.find(partWithGpuCode(release.version.major()));
    if (part == release.libraries.end())
        return Audience::Unknown;
    // A wheel's library is not unpacked yet, but NVIDIA makes no wheel for Jetson.
    return part->second.archive ? Audience::Servers : gpuCodeIn(part->second.source).audience();
}

Expected<> requireWhole(const Release& release, const QString& source) {
    std::vector<std::string> missing;
    for (const probe::Part& part : probe::requiredParts(release.version.major(), release.version.minor()))
        if (!release.libraries.contains(part.stem))
            missing.push_back(part.stem);
    if (release.libraries.contains("libcudnn_engines_runtime_compiled") && contains(missing, "libcudnn_ops") &&
        contains(missing, "libcudnn_cnn"))
        return refuse(phrase(Text::tr("%1 is cudnn-jit, a reduced build that most frameworks cannot use."), source),
                      getLinuxArchive());
    if (!release.libraries.contains("libcudnn"))
        missing.emplace_back("libcudnn");
    std::vector<std::string> headers = includedHeaders(headerText(release, "cudnn.h"));
    headers.emplace_back("cudnn.h");
    for (const std::string& header : headers)
        if (!release.headers.empty() && !release.headers.contains(header))
            missing.push_back(header);
    if (!missing.empty())
        return refuse(phrase(Text::tr("%1 is incomplete: it lacks %2."), source, joined(missing)),
                      Text::tr("Download it again."));
    return {};
}

} // namespace

Expected<Release> assembleRelease(const ExtractedFiles& extracted, const QString& source) {
    Release release;
    std::vector<Version> stated = TRY(takeLibraries(extracted, source, release));
    if (release.libraries.empty())
        return withoutLibraries(extracted, source);
    TRY(takeHeadersAndStatics(extracted, source, release));
    for (const char* header : {"cudnn.h", "cudnn_version.h"})
        if (const auto version = versionInHeader(headerText(release, header)))
            stated.push_back(*version);
    const bool isStatedInFull = std::ranges::any_of(stated, [](const Version& one) { return one.count() >= 3; });
    if (!isStatedInFull && extracted.declared.version)
        stated.push_back(extracted.declared.version->first(3));
    // The fullest of the versions stated must agree with all the others.
    release.version = *std::max_element(stated.begin(), stated.end(), [](const Version& a, const Version& b) {
        return std::pair(a, a.count()) < std::pair(b, b.count());
    });
    if (const Version* other = findIf(stated, [&](const Version& one) { return !release.version.startsWith(one); }))
        return mixed(source, phrase(Text::tr("%1 and %2"), *other, release.version).toStdString());
    TRY(requireWhole(release, source));

    release.audience = audienceOf(release);
    release.cudaMajor = cudaMajorOf(release);
    if (!release.cudaMajor)
        release.cudaMajor = extracted.declared.cudaMajor;
    if (release.version.count() < 3)
        return refuse(phrase(Text::tr("%1 does not say which cuDNN release it is."), source),
                      Text::tr("Give its headers too, or use NVIDIA's archive."));
    if (extracted.licence)
        release.licence =
            toText(extracted.licence->source.empty() ? extracted.licence->text : textOf(extracted.licence->source));
    return release;
}

QString licenceOrAddress(const QString& text) {
    return !text.trimmed().isEmpty() ? text
                                     : phrase(Text::tr("cuDNN is covered by NVIDIA's Software License Agreement. Its "
                                                       "text is not at hand here; read it at %1"),
                                              licenceAddress);
}

} // namespace core

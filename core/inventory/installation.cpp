#include "core/inventory/installation.h"

#include "core/inventory/toolkits.h"
#include "probe/parts.h"

#include <QRegularExpression>

namespace core {
namespace {

bool endsItsGuards(const std::string& header) {
    static const QRegularExpression opening(R"(^[ \t]*#\s*if)", QRegularExpression::MultilineOption);
    static const QRegularExpression closing(R"(^[ \t]*#\s*endif)", QRegularExpression::MultilineOption);
    return toText(header).count(opening) == toText(header).count(closing);
}

/// The release that most of the libraries are, as their links have it.
std::optional<Version> electVersion(const LibraryFolder& folder, const std::vector<const Library*>& files, int major,
                                    const std::optional<Version>& headerVersion) {
    std::map<Version, int> votes;
    for (const Library* file : files) {
        const Library* link = folder.find(file->identity().soname(major));
        if (const auto release = file->release(); release && release->major() == major)
            votes[*release] +=
                (link != nullptr && link->real == file->real ? 100 : 2) + (release == headerVersion ? 1 : 0);
    }
    if (votes.empty())
        return std::nullopt;
    return std::max_element(votes.rbegin(), votes.rend(), [](auto& a, auto& b) { return a.second < b.second; })->first;
}

Installation describe(const LibraryFolder& folder, const std::vector<const Library*>& files, int major,
                      const HeaderSet& headers, const Owners& owners) {
    Installation installation{folder.path, major, electVersion(folder, files, major, headers.version)};
    const auto merit = [&](const Library& file) {
        const bool ofRelease = !file.release() || file.release() == installation.version;
        const bool namedTruly = file.name.major().value_or(major) == major;
        return std::tuple(namedTruly, file.release() && ofRelease, !file.release(), file.name.numbers);
    };
    for (const Library* file : files) {
        const auto [realFile, isFirst] = installation.realFiles.try_emplace(file->identity().stem, *file);
        if (!isFirst && merit(*file) > merit(realFile->second))
            realFile->second = *file;
    }
    // The first by stem is libcudnn itself, unless that is missing.
    const Library& main = installation.realFiles.begin()->second;
    installation.cpu = main.elf.cpu;
    installation.owner = owners.of(main.path);
    if (const auto part = installation.realFiles.find(partNamingCuda(major)); part != installation.realFiles.end())
        installation.cudaMajor = cudaMajorNamedIn(part->second.path);
    if (const auto precompiled = installation.realFiles.find("libcudnn_engines_precompiled");
        !installation.cudaMajor && precompiled != installation.realFiles.end())
        installation.cudaMajor = cudaMajorNamedIn(precompiled->second.path);
    // A wheel's files carry no version in their names.
    const auto recorded = Version::parse(installation.owner.version);
    if (const auto stated = recorded ? recorded : headers.version;
        !installation.version && stated && stated->major() == major)
        installation.version = stated->first(3);
    installation.foldersAbove = foldersDownTo(folder.path);
    return installation;
}

} // namespace

std::string partNamingCuda(int major) {
    return major >= 9 ? "libcudnn_adv" : major == 8 ? "libcudnn_ops_infer" : "";
}

std::vector<std::string> includedHeaders(const std::string& header) {
    static const QRegularExpression inclusion(R"(^\s*#\s*include\s*["<](cudnn\w*\.h)[">])",
                                              QRegularExpression::MultilineOption);
    std::vector<std::string> names;
    for (const QRegularExpressionMatch& match : inclusion.globalMatch(toText(header)))
        names.push_back(match.captured(1).toStdString());
    return names;
}

std::vector<FileFacts> foldersDownTo(const Path& folder) {
    std::vector<FileFacts> folders;
    Path reached;
    for (const Path& part : folder)
        if (FileFacts facts = FileFacts::of(reached /= part); !facts.real.empty())
            folders.push_back(std::move(facts));
    return folders;
}

HeaderSet HeaderSet::scan(const Path& folder) {
    HeaderSet set{folder};
    for (const Path& file : entriesNamed(folder, "cudnn"))
        if (installer::isHeaderName(file.filename().native()))
            set.files.push_back(FileFacts::of(file));
    if (set.files.empty())
        return set;
    const std::string main = textOf(folder / "cudnn.h");
    std::vector<std::string> needed = includedHeaders(main);
    needed.emplace_back("cudnn.h");
    for (const std::string& name : needed) {
        const auto text = installer::readText(folder / name);
        if (!isFile(folder / name))
            set.missing.push_back(name);
        else if (text && (trimmed(*text).empty() || !endsItsGuards(*text)))
            set.damaged.push_back(folder / name);
    }
    // Up to cuDNN 7 the version is in cudnn.h, and a cudnn_version.h beside it is another release's.
    set.version = versionInHeader(main);
    if (!set.version)
        set.version = versionInHeader(textOf(folder / "cudnn_version.h"));
    return set;
}

QString Installation::title() const {
    return phrase("cuDNN %1", version.value_or(Version{major}));
}

std::vector<std::string> Installation::missingParts() const {
    std::vector<std::string> missing{"libcudnn"};
    for (const probe::Part& part : probe::requiredParts(major, version ? version->minor() : 0))
        missing.push_back(part.stem);
    std::erase_if(missing, [this](const std::string& stem) { return realFiles.contains(stem); });
    return missing;
}

bool Installation::isIntact() const {
    return missingParts().empty() && altered.empty() && !anyOf(realFiles, [this](const auto& entry) {
               const Library& realFile = entry.second;
               return realFile.elf.isDamaged() || realFile.elf.isForeign() ||
                      (realFile.release() && realFile.release() != version);
           });
}

bool Installation::hasGoodHeaders() const {
    return headers.version && headers.version == version && headers.missing.empty() && headers.damaged.empty();
}

std::vector<Installation> installationsIn(const LibraryFolder& folder, const Path& headerFolder, const Owners& owners) {
    std::map<int, std::vector<const Library*>> filesByMajor;
    for (const Library& library : folder.libraries)
        if (const auto major = library.identity().major(); major && !library.isLink())
            filesByMajor[*major].push_back(&library);
    if (filesByMajor.empty())
        return {};

    const HeaderSet headers = HeaderSet::scan(headerFolder);
    const Library* linkerName = folder.find("libcudnn.so");
    int buildingMajor = filesByMajor.rbegin()->first;
    if (linkerName != nullptr && filesByMajor.contains(linkerName->identity().major().value_or(0)))
        buildingMajor = *linkerName->identity().major();
    // The headers outrank the link, which is the easier of the two to put right.
    if (headers.version && filesByMajor.contains(headers.version->major()))
        buildingMajor = headers.version->major();

    std::vector<Installation> installations;
    for (auto entry = filesByMajor.rbegin(); entry != filesByMajor.rend(); ++entry) {
        Installation& installation =
            installations.emplace_back(describe(folder, entry->second, entry->first, headers, owners));
        installation.forBuilding = entry->first == buildingMajor;
        installation.headers = installation.forBuilding ? headers : HeaderSet{headerFolder};
        if (installation.headers.files.empty())
            continue;
        for (const FileFacts& above : foldersDownTo(headerFolder))
            if (!isWithin(folder.path, above.path))
                installation.foldersAbove.push_back(above);
    }
    return installations;
}

std::vector<Path> alteredFiles(const Installation& installation, const Owners& owners) {
    std::set<Path> files;
    for (const auto& [stem, realFile] : installation.realFiles)
        files.insert(realFile.real);
    for (const FileFacts& header : installation.headers.files)
        files.insert(header.real);
    std::vector<Path> altered;
    for (const Path& file : files) {
        const Ownership recorded = owners.of(file);
        // Our record is of the release that we installed. Someone may since have copied another over its headers.
        const bool superseded = recorded.manager == Manager::CudnnSetup &&
                                installation.owner.manager != Manager::CudnnSetup && file.extension() == ".h";
        if (!recorded.hash.empty() && !superseded &&
            installer::hashFile(file, recorded.hashKind).value_or(recorded.hash) != recorded.hash)
            altered.push_back(file);
    }
    return altered;
}

} // namespace core

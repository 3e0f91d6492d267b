#include "core/cudnn/copies.h"

#include "core/cudnn/headers.h"

namespace core {
namespace {

using Files = std::vector<const Library*>;

/// The release that most of the libraries are. With 9.17 unpacked over 9.20 both are whole, so a file that the links
/// lead to outweighs any that they do not, and the headers break a tie.
std::optional<Version> electVersion(const LibraryFolder& folder, const Files& files, int major,
                                    const std::optional<Version>& headerVersion) {
    constexpr int linkedVotes = 100;
    constexpr int unlinkedVotes = 2;
    std::map<Version, int> votes;
    for (const Library* file : files) {
        const std::optional<Version> release = file->release();
        if (!release || release->major() != major)
            continue;
        const Library* link = folder.find(file->identity().soname(major));
        const bool isLinked = link != nullptr && link->real == file->real;
        votes[*release] += isLinked ? linkedVotes : unlinkedVotes;
        if (release == headerVersion)
            ++votes[*release];
    }
    if (votes.empty())
        return std::nullopt;
    const auto hasFewer = [](const auto& a, const auto& b) { return a.second < b.second; };
    return std::max_element(votes.rbegin(), votes.rend(), hasFewer)->first;
}

/// Of several files with one stem, the one that is really the copy's: libcudnn.so.9.20.0 before a flattened
/// libcudnn.so.9, and that before a leftover libcudnn.so.9.17.0.
void chooseRealFiles(Installation& copy, const Files& files) {
    const auto merit = [&](const Library& file) {
        const bool isNamedTruly = file.name.major().value_or(copy.major) == copy.major;
        const bool hasTheFullName = file.release() && file.release() == copy.version;
        const bool namesNoRelease = !file.release();
        return std::tuple(isNamedTruly, hasTheFullName, namesNoRelease, file.name.numbers);
    };
    for (const Library* file : files) {
        const auto [chosen, isFirst] = copy.realFiles.try_emplace(file->identity().stem, *file);
        if (!isFirst && merit(*file) > merit(chosen->second))
            chosen->second = *file;
    }
}

Installation describe(const LibraryFolder& folder, const Files& files, int major, const HeaderSet& headers,
                      const Owners& owners) {
    Installation copy{
        .folder = folder.path, .major = major, .version = electVersion(folder, files, major, headers.version)};
    chooseRealFiles(copy, files);
    // The first by stem is libcudnn itself, unless that is missing.
    const Library& main = copy.realFiles.begin()->second;
    copy.cpu = main.elf.cpu;
    copy.owner = owners.of(main.path);

    // A wheel's files carry no version in their names.
    const std::optional<Version> recorded = Version::parse(copy.owner.version);
    const std::optional<Version> stated = recorded ? recorded : headers.version;
    if (!copy.version && stated && stated->major() == major)
        copy.version = stated->first(3);
    return copy;
}

/// The headers outrank the link libcudnn.so, which is the easier of the two to put right.
int majorForBuilding(const LibraryFolder& folder, const HeaderSet& headers, const std::map<int, Files>& filesByMajor) {
    if (headers.version && filesByMajor.contains(headers.version->major()))
        return headers.version->major();
    if (const Library* link = folder.find("libcudnn.so"))
        if (const int major = link->identity().major().value_or(0); filesByMajor.contains(major))
            return major;
    return filesByMajor.rbegin()->first;
}

} // namespace

LibraryFolder librariesIn(const Disk& disk, const Path& realFolder) {
    LibraryFolder folder{realFolder};
    for (const std::string& name : disk.namesIn(realFolder)) {
        const Path path = realFolder / name;
        if (const auto parsed = LibraryName::parse(name))
            folder.libraries.push_back({disk.facts(path), *parsed, disk.elf(path)});
        else if (installer::isStaticLibraryName(name))
            folder.staticLibraries.push_back(disk.facts(path));
    }
    return folder;
}

std::vector<Installation> copiesIn(const Disk& disk, const LibraryFolder& folder, const Path& headerFolder,
                                   const Owners& owners) {
    std::map<int, Files> filesByMajor;
    for (const Library& library : folder.libraries)
        if (const auto major = library.identity().major(); major && !library.isLink())
            filesByMajor[*major].push_back(&library);
    if (filesByMajor.empty())
        return {};

    const HeaderSet headers = headersIn(disk, headerFolder);
    const int buildingMajor = majorForBuilding(folder, headers, filesByMajor);
    std::vector<Installation> copies;
    for (auto entry = filesByMajor.rbegin(); entry != filesByMajor.rend(); ++entry) {
        const auto& [major, files] = *entry;
        Installation& copy = copies.emplace_back(describe(folder, files, major, headers, owners));
        copy.forBuilding = major == buildingMajor;
        copy.headers = copy.forBuilding ? headers : HeaderSet{headerFolder};
        copy.foldersAbove = disk.foldersDownTo(folder.path);
        if (copy.headers.files.empty())
            continue;
        for (const FileFacts& above : disk.foldersDownTo(headerFolder))
            if (!isWithin(folder.path, above.path))
                copy.foldersAbove.push_back(above);
    }
    return copies;
}

} // namespace core

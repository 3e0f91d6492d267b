#include "core/inventory/library_folder.h"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

namespace core {
namespace {

bool isCompanion(std::string_view name) {
    const std::array prefixes{"libcuda.so", "libcudart.so", "libcublas", "libnvrtc.so", "libz.so"};
    return anyOf(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

/// Only the few names of interest, since a system folder holds thousands.
std::set<std::string> namesOfInterest(const Path& folder) {
    std::set<std::string> names;
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(folder.c_str()), closedir);
    while (const dirent* entry = stream ? readdir(stream.get()) : nullptr)
        if (const std::string_view name = entry->d_name; name.starts_with("libcudnn") || isCompanion(name))
            names.emplace(name);
    return names;
}

} // namespace

FileFacts FileFacts::of(const Path& path) {
    std::error_code ignored;
    FileFacts facts{path, fs::read_symlink(path, ignored), realPath(path)};
    if (struct stat status{}; stat(path.c_str(), &status) == 0) {
        facts.mode = status.st_mode & 07777;
        facts.user = status.st_uid;
        facts.group = status.st_gid;
        facts.size = static_cast<std::uint64_t>(status.st_size);
        facts.usableByCaller = access(path.c_str(), S_ISDIR(status.st_mode) ? R_OK | X_OK : R_OK) == 0;
    }
    return facts;
}

LibraryName Library::identity() const {
    const auto byFile = LibraryName::parse(real.filename().native());
    return LibraryName::parse(elf.soname).value_or(byFile.value_or(name));
}

std::optional<Version> Library::release() const {
    const auto full = LibraryName::parse(real.filename().native());
    return full && full->numbers.size() >= 3 ? std::optional(Version(full->numbers).first(3)) : std::nullopt;
}

LibraryFolder LibraryFolder::scan(const Path& realFolder) {
    LibraryFolder folder{realFolder};
    std::map<Path, ElfFacts> read;
    for (const std::string& name : namesOfInterest(realFolder)) {
        if (const auto parsed = LibraryName::parse(name)) {
            const FileFacts file = FileFacts::of(realFolder / name);
            if (!read.contains(file.real))
                read[file.real] = readElf(file.real);
            folder.libraries.push_back({file, *parsed, read[file.real]});
        } else if (installer::isStaticLibraryName(name)) {
            folder.staticLibraries.push_back(FileFacts::of(realFolder / name));
        } else if (isCompanion(name) && isFile(realFolder / name)) {
            folder.companions.insert(name);
        }
    }
    return folder;
}

const Library* LibraryFolder::find(const std::string& name) const {
    return findIf(libraries, [&](const Library& library) { return library.fileName() == name; });
}

bool LibraryFolder::offers(const std::string& name) const {
    const Library* library = find(name);
    return library != nullptr ? !library->dangles() && !library->elf.isForeign() : companions.contains(name);
}

} // namespace core

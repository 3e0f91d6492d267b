#include "installer/environment/claims.h"

#include "installer/os/folder.h"
#include "installer/os/owners_rights.h"

#include <algorithm>

#include <fcntl.h>
#include <unistd.h>

namespace installer {
namespace {

using Entry = ManagedFiles::Entry;

std::set<Path> namesOf(const std::map<Path, Entry>& entries) {
    std::set<Path> names;
    for (const auto& [path, entry] : entries)
        names.insert(path);
    return names;
}

/// A manager removes a whole __pycache__ with the last source beside it, whatever is in it.
std::vector<Path> cachedBeside(const std::set<Path>& files) {
    std::set<Path> caches;
    for (const Path& file : files)
        if (file.extension() == ".py")
            caches.insert(file.parent_path() / "__pycache__");
    std::vector<Path> cached;
    for (const Path& cache : caches)
        for (const Path& file : listFolder(cache))
            if (file.extension() == ".pyc")
                cached.push_back(file);
    return cached;
}

Result<> addOutgoing(const PackageRecord& package, const PackageDatabase& database, std::map<Path, Entry>& entries) {
    std::set<Path> files;
    for (const RecordedFile& file : TRY(database.filesOf(package))) {
        files.insert(file.path);
        entries[file.path].package = package.name;
    }
    for (const std::vector<Path>& generated : {filesOfRecord(package.path), cachedBeside(files)})
        for (const Path& file : generated)
            entries[file] = {.role = Entry::Role::Generated, .package = package.name};
    return {};
}

Result<> requireWritableAbove(const std::set<Path>& files, const ManagerChange& change) {
    std::set<Path> folders;
    for (const Path& file : files)
        if (isBelow(file, change.environment))
            folders.insert(file.parent_path());
    for (const Path& folder : folders) {
        if (faccessat(AT_FDCWD, folder.c_str(), W_OK, AT_EACCESS) == 0 || errno != EACCES)
            continue;
        if (TRY(lookAt(folder)).user == change.owner.user)
            return fail(ErrorCode::Denied, folder);
        return fail(ErrorCode::OthersFolder, folder, change.environment);
    }
    return {};
}

} // namespace

bool isBelow(const Path& path, const Path& folder) {
    return path.native().starts_with(folder.native() + "/");
}

Path realFolderOf(const Path& path) {
    std::error_code error;
    const Path real = fs::weakly_canonical(path.parent_path(), error);
    return error ? path.parent_path() : real;
}

bool isInRun(const PackageRecord& package, const ManagerChange& change) {
    return std::ranges::count(change.packages, package.name, &PackageChange::name) > 0;
}

std::vector<Path> filesOfRecord(const Path& record) {
    if (lookAt(record).value_or(Node()).kind != Node::Kind::Folder)
        return {record};
    std::vector<Path> files;
    for (const Path& entry : listFolder(record))
        for (const Path& file : filesOfRecord(entry))
            files.push_back(file);
    return files;
}

std::vector<Path> bytecodeOf(const std::set<Path>& files) {
    std::vector<Path> bytecode = cachedBeside(files);
    // That of a/b.py is a/__pycache__/b.cpython-311.pyc.
    std::erase_if(bytecode, [&](const Path& cached) {
        const std::string name = cached.filename();
        return !files.contains(cached.parent_path().parent_path() / (name.substr(0, name.find('.')) + ".py"));
    });
    return bytecode;
}

std::set<Path> foldersAbove(const std::set<Path>& names, const Path& environment) {
    std::set<Path> folders;
    for (const Path& name : names) {
        Path folder = name.parent_path();
        while (isBelow(folder, environment) && folders.insert(folder).second)
            folder = folder.parent_path();
    }
    return folders;
}

std::vector<Path> temporariesBeside(const std::set<Path>& names, const PackageDatabase& database) {
    std::set<Path> folders;
    for (const Path& name : names)
        folders.insert(name.parent_path());
    std::vector<Path> temporaries;
    for (const Path& folder : folders)
        for (const Path& entry : listFolder(folder))
            if (database.isTemporary(entry.filename()) && !names.contains(entry))
                temporaries.push_back(entry);
    return temporaries;
}

Result<> requireWritableFolders(const ManagedFiles& list, const ManagerChange& change) {
    std::set<Path> files;
    for (const Entry& entry : list.entries)
        if (entry.before.kind != Node::Kind::Folder)
            files.insert(entry.path);
    return requireWritableAbove(files, change);
}

Result<> requireRemovable(const ManagerChange& change, const PackageDatabase& database) {
    const OwnersRights rights(change.owner);
    std::map<Path, Entry> entries;
    for (const PackageRecord& package : TRY(database.installed(change)))
        if (isInRun(package, change))
            TRY(addOutgoing(package, database, entries));
    return requireWritableAbove(namesOf(entries), change);
}

Result<ManagedFiles> filesAtRisk(const ManagerChange& change, const PackageDatabase& database) {
    std::map<Path, Entry> entries;
    std::vector<Path> namesBefore;
    for (const PackageRecord& package : TRY(database.installed(change))) {
        namesBefore.push_back(package.path);
        if (isInRun(package, change))
            TRY(addOutgoing(package, database, entries));
    }
    for (const DownloadedPackage& package : TRY(database.downloaded(change))) {
        // What is left of a record that lacks its list of files is written over too.
        for (const Path& file : filesOfRecord(package.record.path))
            entries[file].role = Entry::Role::Generated;
        for (const RecordedFile& file : package.files)
            entries.try_emplace(file.path);
    }
    for (const Path& log : database.logsOf(change))
        entries[log].role = Entry::Role::Log;
    // A record may list anything, and a manager removes nothing outside its environment.
    std::erase_if(entries, [&](const auto& entry) { return !isBelow(entry.first, change.environment); });
    for (const Path& folder : foldersAbove(namesOf(entries), change.environment))
        entries.try_emplace(folder);
    for (const Path& temporary : temporariesBeside(namesOf(entries), database))
        namesBefore.push_back(temporary);

    ManagedFiles list{.namesBefore = namesBefore};
    for (auto& [path, entry] : entries) {
        entry.path = path;
        entry.before = TRY(lookAt(path));
        list.entries.push_back(entry);
    }
    return list;
}

} // namespace installer

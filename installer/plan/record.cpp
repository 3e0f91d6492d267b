#include "installer/plan/record.h"

#include "installer/plan/package_rules.h"

#include <algorithm>

namespace installer {

bool SystemPackagesChange::isOfDriver() const {
    return !run.kernelCommands().empty() || std::ranges::any_of(run.simulation.finished, isDriverPackage) ||
           std::ranges::any_of(packages, isDriverPackage, &PackageChange::name);
}

const SystemPackagesChange* Record::systemPackages() const {
    return changes.empty() ? nullptr : std::get_if<SystemPackagesChange>(&changes.front());
}

const std::vector<EntryChange>& Record::entries() const {
    static const std::vector<EntryChange> none;
    const std::vector<const FilesChange*> files = changesOf<FilesChange>();
    return files.empty() ? none : files.front()->entries;
}

std::set<Path> Record::claimedPaths() const {
    std::set<Path> paths;
    for (const EntryChange& entry : entries())
        paths.insert(entry.path);
    for (const ModeChange* mode : changesOf<ModeChange>())
        paths.insert(mode->path);
    for (const AlternativeChange* alternative : changesOf<AlternativeChange>())
        paths.insert(alternative->stateFile);
    for (const ManagerChange* manager : changesOf<ManagerChange>())
        paths.insert(manager->environment);
    return paths;
}

std::set<Path> Record::foldersThatUndoNeeds() const {
    std::set<Path> folders;
    for (const EntryChange& entry : entries())
        if (entry.before.exists())
            folders.insert(entry.path.parent_path());
    for (const EmptiedFolders* emptied : changesOf<EmptiedFolders>()) {
        for (const EmptiedFolders::Entry& folder : emptied->folders)
            folders.insert(folder.path.parent_path());
        for (const EmptiedFolders::Entry& folder : emptied->folders)
            folders.erase(folder.path);
    }
    return folders;
}

Path Record::backupFolderOf(const Path& folder) const {
    Path keeper = folder;
    for (const EmptiedFolders* emptied : changesOf<EmptiedFolders>())
        if (std::ranges::count(emptied->folders, folder, &EmptiedFolders::Entry::path) > 0)
            keeper = emptied->root;
    return keeper / ".cudnn-setup" / id;
}

std::uint64_t Record::backupBytes() const {
    if (state != State::Committed || backupsFreed)
        return 0;
    std::uint64_t bytes = abridgedBackupBytes.value_or(0);
    for (const EntryChange& entry : entries())
        bytes += entry.before.size;
    for (const ManagerChange* manager : changesOf<ManagerChange>())
        bytes += manager->backupBytes;
    return bytes;
}

} // namespace installer

#include "installer/environment/backup.h"

#include "installer/environment/claims.h"
#include "installer/environment/restoring.h"
#include "installer/environment/settling.h"
#include "installer/journal/codec.h"

#include <sstream>

namespace installer {
namespace {

using Entry = ManagedFiles::Entry;

const Path listName = "files.json";
/// Beside a list of format 1, until its run was settled: every name that the environment had, each ended by a zero.
const Path oldNamesName = "names";

/// A manager unlinks the files of a package that it removes, so a second name keeps them. Anything else it may
/// overwrite in place.
Result<> backUp(const Entry& entry, const Folder& backups, const Path& backupName) {
    const Folder folder = TRY(Folder::open(realFolderOf(entry.path), {}));
    const bool willBeUnlinked = !entry.package.empty();
    if (willBeUnlinked && folder.hardLink(entry.path.filename(), backups, backupName))
        return {};
    return folder.copy(entry.path.filename(), backups, backupName);
}

} // namespace

EnvironmentBackup::EnvironmentBackup(const ManagerChange& change, std::string id)
    : m_change(change), m_id(std::move(id)), m_folder(RunManager::ownFolderIn(change.environment) / m_id) {}

Result<ManagedFiles> EnvironmentBackup::readList() const {
    ManagedFiles list = TRY(decodeManagedFiles(TRY(readText(m_folder / listName)), m_folder / listName));
    if (list.namesBefore || !TRY(lookAt(m_folder / oldNamesName)).exists())
        return list;
    list.isSettled = false;
    list.namesBefore.emplace();
    std::istringstream names(TRY(readText(m_folder / oldNamesName)));
    for (std::string name; std::getline(names, name, '\0');)
        list.namesBefore->emplace_back(name);
    return list;
}

/// What the list describes must be on disk before it is.
Result<> EnvironmentBackup::writeList(const ManagedFiles& files) const {
    const Folder folder = TRY(Folder::open(m_folder, {}));
    TRY(folder.syncFileSystem());
    const Node like{.mode = 0644, .user = m_change.owner.user, .group = m_change.owner.group};
    return folder.replaceWithText(listName, encodeManagedFiles(files), like);
}

Result<bool> EnvironmentBackup::exists() const {
    const OwnersRights rights(m_change.owner);
    return TRY(lookAt(m_folder / listName)).exists();
}

Result<> EnvironmentBackup::prepareDownloads(const std::vector<ScratchFile>& files) const {
    const OwnersRights rights(m_change.owner);
    TRY(Folder::make(m_folder, {}, 0755));
    TRY(discardDownloads());
    return writeScratchFiles(RunManager::downloadsIn(m_change.environment), files, m_change.owner);
}

Result<> EnvironmentBackup::discardDownloads() const {
    const OwnersRights rights(m_change.owner);
    const Path downloads = RunManager::downloadsIn(m_change.environment);
    const std::optional<Folder> own = TRY(Folder::find(downloads.parent_path(), {}));
    return own ? own->removeTree(downloads.filename()) : Result<>();
}

Result<> EnvironmentBackup::keep(const PackageDatabase& database) const {
    const OwnersRights rights(m_change.owner);
    const ManagedFiles list = TRY(filesAtRisk(m_change, database));
    TRY(requireWritableFolders(list, m_change));
    // The files of a new environment were staged in the same folder, and took it away when they were done.
    const Folder backups = TRY(Folder::make(m_folder, {}, 0755));
    for (size_t index = 0; index < list.entries.size(); ++index)
        if (list.entries[index].before.kind == Node::Kind::File)
            TRY(backUp(list.entries[index], backups, Record::backupName(index)));
    return writeList(list);
}

Result<std::uint64_t> EnvironmentBackup::settle(const PackageDatabase& database) const {
    const OwnersRights rights(m_change.owner);
    const Folder backups = TRY(Folder::open(m_folder, {}));
    const ManagedFiles list = TRY(settled(TRY(readList()), backups, m_change, database));
    TRY(writeList(list));

    std::uint64_t bytes = 0;
    for (size_t index = 0; index < list.entries.size(); ++index) {
        bytes += list.entries[index].before.size;
        if (list.entries[index].path.empty())
            TRY(backups.remove(Record::backupName(index)));
    }
    return bytes;
}

Result<> EnvironmentBackup::check(const PackageDatabase& database) const {
    if (!TRY(exists()))
        return fail(ErrorCode::BackupMissing, m_change.environment);
    const OwnersRights rights(m_change.owner);
    const Folder backups = TRY(Folder::open(m_folder, {}));
    const ManagedFiles list = TRY(readList());
    TRY(requireWritableFolders(list, m_change));
    return requireRestorable(list, backups, m_change, database);
}

Result<> EnvironmentBackup::restore(const PackageDatabase& database) const {
    // Without the list, the manager was never started.
    if (!TRY(exists()))
        return {};
    const OwnersRights rights(m_change.owner);
    ManagedFiles list = TRY(readList());
    if (!list.isSettled) {
        TRY(settle(database));
        list = TRY(readList());
    }
    const Folder backups = TRY(Folder::open(m_folder, {}));
    TRY(restoreFiles(list, backups, m_change.keptFolder(m_id), m_change, database));
    return backups.syncFileSystem();
}

Result<> EnvironmentBackup::discard() const {
    const OwnersRights rights(m_change.owner);
    // The list goes first, so that half a backup is never taken for a whole one.
    if (const std::optional<Folder> backups = TRY(Folder::find(m_folder, {}))) {
        TRY(backups->remove(listName));
        TRY(backups->sync());
    }
    TRY(discardDownloads());
    const std::optional<Folder> own = TRY(Folder::find(m_folder.parent_path(), {}));
    if (!own)
        return {};
    TRY(own->removeTree(m_id));
    return TRY(Folder::open(m_change.environment, {})).removeFolderIfEmpty(own->path().filename());
}

} // namespace installer

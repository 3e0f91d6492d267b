#include "installer/transaction/changes.h"

namespace installer {
namespace {

std::set<Path> foldersOf(const Record& record) {
    std::set<Path> folders;
    for (const EntryChange& entry : record.entries)
        folders.insert(entry.path.parent_path());
    return folders;
}

Result<> syncIfPresent(const Path& path, const Trust& trust) {
    const std::optional<Folder> folder = TRY(Folder::find(path, trust));
    return folder ? folder->sync() : Result<>();
}

Result<bool> holds(const Folder& folder, const Path& name, const Node& wanted) {
    const Node now = TRY(folder.inspect(name));
    if (now.kind != wanted.kind || now.target != wanted.target || now.size != wanted.size)
        return false;
    return now.kind != Node::Kind::File || (now.mode == wanted.mode && TRY(folder.hash(name)) == wanted.sha256);
}

/// Whether going back would overwrite nothing of anyone else's.
Result<bool> isOursToRevert(const Folder& folder, const EntryChange& entry) {
    return !TRY(folder.inspect(entry.path.filename())).exists() ||
           TRY(holds(folder, entry.path.filename(), entry.after));
}

Result<> revertEntry(const Record& record, size_t index, const Trust& trust) {
    const EntryChange& entry = record.entries[index];
    const Path name = entry.path.filename();
    const std::optional<Folder> folder = TRY(Folder::find(entry.path.parent_path(), trust));
    if (!folder)
        return {};
    TRY(folder->removeTemporaryOf(name));
    if (entry.before.kind != Node::Kind::File) {
        if (!TRY(isOursToRevert(*folder, entry)))
            return {};
        return entry.before.exists() ? folder->replaceWithLink(name, entry.before) : folder->remove(name);
    }
    const Path backup = Record::backupName(index);
    const std::optional<Folder> backupFolder = TRY(Folder::find(record.backupFolderOf(folder->path()), trust));
    if (!backupFolder || !TRY(backupFolder->inspect(backup)).exists())
        return {};
    // Renaming one hard link onto another of the same file does nothing, and would leave the backup behind.
    if (backupFolder->isSameFile(backup, *folder, name))
        return backupFolder->remove(backup);
    return TRY(isOursToRevert(*folder, entry)) ? backupFolder->move(backup, *folder, name) : Result<>();
}

} // namespace

Result<Folder> makeBackupFolder(const Record& record, const Path& folder, const Trust& trust) {
    const Path backupFolder = record.backupFolderOf(folder);
    // Readable by all, so that a backed-up release can be offered again; each file keeps its own mode.
    // In a folder that a group keeps, the next change may be another member's.
    const mode_t forGroup = trust.rootOnly ? 0 : TRY(lookAt(folder)).mode & (S_ISGID | S_IWGRP);
    for (const Path& level : {backupFolder.parent_path(), backupFolder})
        TRY(TRY(Folder::open(level.parent_path(), trust)).makeFolder(level.filename(), 0755 | forGroup));
    return Folder::open(backupFolder, trust);
}

Result<> applyEntries(const Record& record, const Trust& trust) {
    // A hard link keeps the name in place while it is backed up, and a running program keeps its mapping.
    for (size_t index = 0; index < record.entries.size(); ++index) {
        const EntryChange& entry = record.entries[index];
        if (entry.before.kind != Node::Kind::File)
            continue;
        const Folder folder = TRY(Folder::open(entry.path.parent_path(), trust));
        const Folder backupFolder = TRY(makeBackupFolder(record, folder.path(), trust));
        const Result<> linked = folder.hardLink(entry.path.filename(), backupFolder, Record::backupName(index));
        // The kernel lets nobody link a file that is not theirs, though they may move it.
        TRY(linked || linked.error().code != ErrorCode::Denied
                ? linked
                : folder.move(entry.path.filename(), backupFolder, Record::backupName(index)));
    }
    for (const Path& folder : foldersOf(record))
        TRY(syncIfPresent(record.backupFolderOf(folder), trust));

    for (size_t index = 0; index < record.entries.size(); ++index) {
        const EntryChange& entry = record.entries[index];
        const Path name = entry.path.filename();
        const Folder folder = TRY(Folder::open(entry.path.parent_path(), trust));
        if (entry.after.kind == Node::Kind::File)
            TRY(TRY(Folder::open(record.backupFolderOf(folder.path()), trust))
                    .move(Record::stagedName(index), folder, name));
        else
            TRY(entry.after.exists() ? folder.replaceWithLink(name, entry.after) : folder.remove(name));
    }
    for (const Path& folder : foldersOf(record))
        TRY(syncIfPresent(folder, trust));
    return {};
}

Result<> checkEntries(const Record& record, const Trust& trust) {
    std::set<Path> takenByAlternatives; // Checked with their group.
    for (const AlternativeChange& change : record.alternatives)
        for (const EntryChange& link : change.links)
            takenByAlternatives.insert(link.path);
    for (size_t index = 0; index < record.entries.size(); ++index) {
        const EntryChange& entry = record.entries[index];
        const Path parent = entry.path.parent_path();
        if (entry.before.kind == Node::Kind::File) {
            const Node backup = TRY(inspect(record.backupFolderOf(parent) / Record::backupName(index), trust));
            if (backup.kind != Node::Kind::File || backup.size != entry.before.size)
                return fail(ErrorCode::BackupMissing, entry.path);
        }
        const std::optional<Folder> folder = TRY(Folder::find(parent, trust));
        if (folder && !takenByAlternatives.contains(entry.path) && !TRY(isOursToRevert(*folder, entry)) &&
            !(entry.before.kind == Node::Kind::Link && TRY(holds(*folder, entry.path.filename(), entry.before))))
            return fail(ErrorCode::Conflict, entry.path);
    }
    return {};
}

Result<> revertEntries(const Record& record, const Trust& trust, const UndoContext& undoContext) {
    for (size_t index = record.entries.size(); index-- > 0;)
        if (!undoContext.spares(record.entries[index].path))
            TRY(revertEntry(record, index, trust));
    for (const Path& folder : foldersOf(record))
        TRY(syncIfPresent(folder, trust));
    return {};
}

Result<> tidyBackupFolders(const Record& record, const Trust& trust, Backups backups) {
    for (const Path& parent : foldersOf(record)) {
        const Path path = record.backupFolderOf(parent);
        if (const std::optional<Folder> backupFolder = TRY(Folder::find(path, trust)))
            for (const Path& file : listFolder(path))
                if (backups == Backups::Delete || file.extension() == ".new")
                    TRY(backupFolder->remove(file.filename()));
        for (const Path& level : {path, path.parent_path()})
            if (const std::optional<Folder> above = TRY(Folder::find(level.parent_path(), trust)))
                TRY(above->removeFolderIfEmpty(level.filename()));
    }
    return {};
}

} // namespace installer

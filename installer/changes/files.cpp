// Files and links. A new file is staged in the backup folder beside its place, where the old one is then kept.

#include "installer/changes/changes.h"
#include "installer/os/direct_writer.h"

#include <algorithm>

#include <unistd.h>

namespace installer {
namespace {

std::set<Path> foldersOf(const Record& record) {
    std::set<Path> folders;
    for (const EntryChange& entry : record.entries())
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
    const EntryChange& entry = record.entries()[index];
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

Result<Folder> makeBackupFolder(const Record& record, const Path& folder, const Trust& trust) {
    const Path backupFolder = record.backupFolderOf(folder);
    // Readable by all, so that a backed-up release can be offered again; each file keeps its own mode.
    // In a folder that a group keeps, the next change may be another member's.
    const mode_t forGroup = trust.rootOnly ? 0 : TRY(lookAt(folder)).mode & (S_ISGID | S_IWGRP);
    for (const Path& level : {backupFolder.parent_path(), backupFolder})
        TRY(TRY(Folder::open(level.parent_path(), trust)).makeFolder(level.filename(), 0755 | forGroup));
    return Folder::open(backupFolder, trust);
}

enum class Backups { Keep, Delete };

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

/// Returns the hash of what it wrote.
Result<std::string> receive(const PutFile& file, int descriptor, Contents& contents) {
    DirectWriter writer(descriptor, file.path);
    std::uint64_t received = 0;
    TRY(contents.send(file, [&](std::string_view piece) -> Result<> {
        if (piece.size() > file.size - received)
            return fail(ErrorCode::BadStream, file.path, "longer than announced");
        received += piece.size();
        return writer.append(piece);
    }));
    return writer.finish();
}

/// Takes the cheapest way that there is. Gives the new file the mode and owner of `like`, and returns its hash.
Result<std::string> stageFile(const PutFile& file, const Folder& folder, const Path& name, const Node& like,
                              Contents& contents) {
    // A header is not worth the trouble, and one text may serve under two names.
    const Path holder = file.size >= bufferSize ? contents.fileHolding(file) : Path();
    if (!holder.empty() && TRY(folder.createSharing(name, like, holder)))
        return folder.hash(name);
    std::string hash;
    TRY(folder.create(name, like, [&](int descriptor) -> Result<> {
        hash = TRY(receive(file, descriptor, contents));
        return {};
    }));
    return hash;
}

/// What a step leaves at its path; nothing if it is no step of this kind.
std::optional<Node> nodeAfter(const Step& step) {
    Node node{.user = geteuid(), .group = getegid()};
    if (const auto* file = std::get_if<PutFile>(&step)) {
        node.kind = Node::Kind::File;
        node.mode = file->mode();
        node.size = file->size;
        node.sha256 = file->sha256;
        return node;
    }
    if (const auto* link = std::get_if<PutLink>(&step)) {
        node.kind = Node::Kind::Link;
        node.mode = 0777;
        node.target = link->target;
        return node;
    }
    if (std::holds_alternative<Retire>(step))
        return Node();
    return std::nullopt;
}

/// New files arrive, then links turn to them, and only then do old files go: no name leads nowhere meanwhile.
int turnOf(const EntryChange& entry) {
    if (entry.after.kind == Node::Kind::File)
        return 0;
    return entry.after.exists() ? 1 : 2;
}

} // namespace

Result<FilesChange> surveyFiles(const Transaction& transaction, const Trust& trust) {
    FilesChange change;
    for (const Step& step : transaction.steps) {
        const std::optional<Node> after = nodeAfter(step);
        if (!after)
            continue;
        const Path path = pathOf(step);
        const Node before = TRY(inspect(path, trust));
        if (before.kind == Node::Kind::Folder || before.kind == Node::Kind::Other)
            return fail(ErrorCode::System, path, std::strerror(before.kind == Node::Kind::Folder ? EISDIR : EEXIST));
        change.entries.push_back({path, before, *after});
    }
    std::ranges::stable_sort(change.entries, {}, turnOf);
    return change;
}

/// This gives the record the hash of each new file.
Result<> stage(FilesChange& change, const ApplyContext& context) {
    size_t index = 0; // Files come first among the entries, in the order of their steps.
    for (const Step& step : context.transaction.steps) {
        const auto* file = std::get_if<PutFile>(&step);
        if (file == nullptr)
            continue;
        const Folder folder = TRY(makeBackupFolder(context.record, file->path.parent_path(), context.trust));
        const Path name = Record::stagedName(index);
        Node& recorded = change.entries[index++].after;
        recorded.sha256 = TRY(stageFile(*file, folder, name, recorded, context.contents));
        const bool hasOtherHash = !file->sha256.empty() && file->sha256 != recorded.sha256;
        if (hasOtherHash || TRY(folder.inspect(name)).size != file->size)
            return fail(ErrorCode::BadStream, file->path, "not the announced content");
    }
    return {};
}

Result<> apply(FilesChange& change, const ApplyContext& context) {
    const Record& record = context.record;
    const Trust& trust = context.trust;
    // A hard link keeps the name in place while it is backed up, and a running program keeps its mapping.
    for (size_t index = 0; index < change.entries.size(); ++index) {
        const EntryChange& entry = change.entries[index];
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

    for (size_t index = 0; index < change.entries.size(); ++index) {
        const EntryChange& entry = change.entries[index];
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
    return tidyBackupFolders(record, trust, Backups::Keep);
}

Result<> check(const FilesChange& change, const ChangeContext& context) {
    const Record& record = context.record;
    const Trust& trust = context.trust;
    std::set<Path> takenByAlternatives; // Checked with their group.
    for (const AlternativeChange* group : record.changesOf<AlternativeChange>())
        for (const EntryChange& link : group->links)
            takenByAlternatives.insert(link.path);
    for (size_t index = 0; index < change.entries.size(); ++index) {
        const EntryChange& entry = change.entries[index];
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

Result<> revert(const FilesChange& change, const ChangeContext& context) {
    const Record& record = context.record;
    const Trust& trust = context.trust;
    for (size_t index = change.entries.size(); index-- > 0;)
        if (!context.undo.spares(change.entries[index].path))
            TRY(revertEntry(record, index, trust));
    for (const Path& folder : foldersOf(record))
        TRY(syncIfPresent(folder, trust));
    return {};
}

Result<> unstage(const FilesChange&, const ChangeContext& context) {
    return tidyBackupFolders(context.record, context.trust, Backups::Keep);
}

Result<> deleteBackups(const FilesChange&, const ChangeContext& context) {
    return tidyBackupFolders(context.record, context.trust, Backups::Delete);
}

} // namespace installer

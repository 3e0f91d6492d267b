#include "installer/environment/restoring.h"

#include "installer/environment/claims.h"
#include "installer/environment/settling.h"
#include "installer/os/hashing.h"

#include <algorithm>

namespace installer {
namespace {

using Entry = ManagedFiles::Entry;
using Kind = Node::Kind;

/// What others have installed since the run began.
struct LaterPackages {
    bool any = false;
    std::set<Path> files;
    /// The run's own packages that someone has put another release of, each with that release's record.
    std::map<std::string, Path> replaced;
};

Result<LaterPackages> laterPackagesOf(const ManagedFiles& list, const ManagerChange& change,
                                      const PackageDatabase& database) {
    LaterPackages later;
    if (!list.namesBefore)
        return later;
    std::set<Path> known(list.namesBefore->begin(), list.namesBefore->end());
    for (const Entry& entry : list.entries)
        if (entry.after.exists())
            known.insert({entry.path, entry.path.parent_path()});
    for (const PackageRecord& package : TRY(database.installed(change))) {
        if (known.contains(package.path))
            continue;
        later.any = true;
        if (isInRun(package, change))
            later.replaced[package.name] = package.path;
        for (const RecordedFile& file : TRY(database.filesOf(package)))
            later.files.insert(file.path);
    }
    return later;
}

/// Whether a name still holds what it did when the run was settled.
Result<bool> isAsSettled(const Entry& entry, const Node& now) {
    if (now.kind != entry.after.kind || now.target != entry.after.target || now.size != entry.after.size)
        return false;
    if (now.kind != Kind::File)
        return true;
    // A list of format 1 has no hash for a library, but the time of its last writing.
    if (entry.after.sha256.empty())
        return now.written == entry.after.written;
    return TRY(hashFile(entry.path)) == entry.after.sha256;
}

class Restoration {
public:
    Restoration(const Folder& backups, Path keptFolder, Path environment, LaterPackages later)
        : m_backups(backups), m_keptFolder(std::move(keptFolder)), m_environment(std::move(environment)),
          m_later(std::move(later)) {}

    /// Frees the entry's name of what the run put there.
    Result<> clear(const Entry& entry, const Path& backupName) const {
        const std::optional<Folder> folder = TRY(Folder::find(realFolderOf(entry.path), {.linksCountAsAbsent = true}));
        if (!folder)
            return {};
        const Path name = entry.path.filename();
        TRY(folder->removeTemporaryOf(name));
        const Node now = TRY(folder->inspect(name));
        if (!now.exists() || TRY(isBackAlready(entry, backupName)) || m_later.files.contains(entry.path))
            return {};
        if (now.kind == Kind::Folder)
            return clearFolder(entry, now, *folder);

        const bool isUntouched = TRY(isAsSettled(entry, now));
        if (!isUntouched && TRY(isAsBefore(entry, now, m_backups.path() / backupName)))
            return {};
        if (entry.role == Entry::Role::Log && (m_later.any || !isUntouched))
            return {}; // It tells of someone else's run too.
        const bool isManagers = entry.role == Entry::Role::Generated || (isUntouched && !entry.isUnclear);
        return isManagers ? folder->remove(name) : keepAside(entry.path, *folder);
    }

    /// Puts back what was there, if the name is free.
    Result<> putBack(const Entry& entry, const Path& backupName) const {
        const bool isWanted = entry.before.exists() && !m_later.replaced.contains(entry.package);
        if (!isWanted || TRY(lookAt(entry.path)).exists() || TRY(isBackAlready(entry, backupName)))
            return {};
        const Folder folder = TRY(Folder::make(realFolderOf(entry.path), {}, 0755));
        const Path name = entry.path.filename();
        if (entry.before.kind == Kind::File)
            return m_backups.moveOrCopy(backupName, folder, name);
        if (entry.before.kind == Kind::Link)
            return folder.replaceWithLink(name, entry.before);
        return folder.makeFolder(name, entry.before.mode);
    }

    /// A folder is nobody's package, so it came back even if all that it held was of a package that did not.
    Result<> removeIfLeftEmpty(const Entry& entry) const {
        if (m_later.replaced.empty() || entry.before.kind != Kind::Folder)
            return {};
        return TRY(Folder::open(realFolderOf(entry.path), {})).removeFolderIfEmpty(entry.path.filename());
    }

private:
    Result<bool> isBackAlready(const Entry& entry, const Path& backupName) const {
        return entry.before.kind == Kind::File && !TRY(m_backups.inspect(backupName)).exists();
    }

    /// A new folder stays if someone has put something of their own into it.
    Result<> clearFolder(const Entry& entry, const Node& now, const Folder& parent) const {
        const Path name = entry.path.filename();
        // One that had gone when the run was settled may be from an earlier try at putting it back.
        const bool hasManagersMode = now.mode == entry.after.mode || !entry.after.exists();
        if (entry.before.kind == Kind::Folder)
            return hasManagersMode ? parent.setMode(name, entry.before.mode) : Result<>();
        // An import has written bytecode since, for sources that are now gone.
        const std::vector<Path> left = listFolder(entry.path);
        if (left == std::vector{entry.path / "__pycache__"})
            TRY(TRY(Folder::open(parent.path() / name, {})).removeTree("__pycache__"));
        TRY(parent.removeFolderIfEmpty(name));
        const bool isInTheWay = entry.before.exists() && TRY(parent.inspect(name)).exists();
        return isInTheWay ? keepAside(entry.path, parent) : Result<>();
    }

    Result<> keepAside(const Path& path, const Folder& folder) const {
        // A list of format 1 also has a project's files, which lie above the environment.
        const Path relative = path.lexically_relative(m_environment);
        const Path place = m_keptFolder / (*relative.begin() == ".." ? path.filename() : relative);
        const Folder kept = TRY(Folder::make(place.parent_path(), {}, 0755));
        Path name = place.filename();
        while (TRY(kept.inspect(name)).exists())
            name += "~";
        return folder.moveOrCopy(path.filename(), kept, name);
    }

    const Folder& m_backups;
    Path m_keptFolder, m_environment;
    LaterPackages m_later;
};

/// The numbers of the entries that are in use, each folder before what it holds.
std::vector<size_t> inOrderOfPath(const std::vector<Entry>& entries) {
    std::vector<size_t> order;
    for (size_t index = 0; index < entries.size(); ++index)
        if (!entries[index].path.empty())
            order.push_back(index);
    std::ranges::sort(order, {}, [&](size_t index) -> const Path& { return entries[index].path; });
    return order;
}

} // namespace

Result<> requireRestorable(const ManagedFiles& list, const Folder& backups, const ManagerChange& change,
                           const PackageDatabase& database) {
    const LaterPackages later = TRY(laterPackagesOf(list, change, database));
    if (!later.replaced.empty())
        return fail(ErrorCode::Conflict, later.replaced.begin()->second);
    for (const size_t index : inOrderOfPath(list.entries)) {
        const Entry& entry = list.entries[index];
        const Path backup = backups.path() / Record::backupName(index);
        const Node kept = TRY(lookAt(backup));
        if (entry.before.kind == Kind::File && (!kept.exists() || kept.size != entry.before.size))
            return fail(ErrorCode::BackupMissing, entry.path);
        const Node now = TRY(lookAt(entry.path));
        const bool mayHoldWork = now.exists() && now.kind != Kind::Folder && entry.role == Entry::Role::Content;
        if (mayHoldWork && !TRY(isAsSettled(entry, now)) && !TRY(isAsBefore(entry, now, backup)))
            return fail(ErrorCode::Conflict, entry.path);
    }
    return {};
}

Result<> restoreFiles(const ManagedFiles& list, const Folder& backups, const Path& keptFolder,
                      const ManagerChange& change, const PackageDatabase& database) {
    const Restoration restoration(backups, keptFolder, change.environment,
                                  TRY(laterPackagesOf(list, change, database)));
    const std::vector<size_t> order = inOrderOfPath(list.entries);
    for (auto index = order.rbegin(); index != order.rend(); ++index)
        TRY(restoration.clear(list.entries[*index], Record::backupName(*index)));
    for (const size_t index : order)
        TRY(restoration.putBack(list.entries[index], Record::backupName(index)));
    for (auto index = order.rbegin(); index != order.rend(); ++index)
        TRY(restoration.removeIfLeftEmpty(list.entries[*index]));
    return {};
}

} // namespace installer

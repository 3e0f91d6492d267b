#include "installer/environment/settling.h"

#include "installer/environment/claims.h"
#include "installer/os/hashing.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace installer {
namespace {

using Entry = ManagedFiles::Entry;
using Kind = Node::Kind;

/// What the run's new packages write, by their downloads and by the records that the manager has written so far.
struct Incoming {
    std::multimap<Path, RecordedFile> files; ///< Several wheels may list one file.
    std::set<Path> generated;
    bool isKnown = false; ///< The downloads are still there, so `files` is complete.
};

bool isReleaseOfRun(const PackageRecord& package, const ManagerChange& change) {
    return std::ranges::any_of(change.packages, [&](const PackageChange& planned) {
        return planned.name == package.name && planned.to == package.version;
    });
}

Result<Incoming> incomingOf(const ManagerChange& change, const PackageDatabase& database) {
    Incoming incoming;
    std::set<Path> records;
    for (const DownloadedPackage& package : TRY(database.downloaded(change))) {
        incoming.isKnown = true;
        records.insert(package.record.path);
        for (const RecordedFile& file : package.files)
            incoming.files.emplace(file.path, file);
    }
    for (const PackageRecord& package : TRY(database.installed(change))) {
        const bool isNew = incoming.isKnown ? records.contains(package.path) : isReleaseOfRun(package, change);
        if (!isNew)
            continue;
        records.insert(package.path);
        for (const RecordedFile& file : TRY(database.filesOf(package)))
            incoming.files.emplace(file.path, file);
    }

    std::set<Path> names;
    for (const auto& [path, file] : incoming.files)
        names.insert(path);
    for (const Path& file : bytecodeOf(names))
        incoming.generated.insert(file);
    for (const Path& record : records)
        for (const Path& file : filesOfRecord(record))
            incoming.generated.insert(file);
    return incoming;
}

/// Some names are only known once the manager has written them, such as bytecode.
void addNewNames(ManagedFiles& list, const Incoming& incoming, const Path& environment) {
    std::set<Path> names = incoming.generated;
    for (const auto& [path, file] : incoming.files)
        names.insert(path);
    std::erase_if(names, [&](const Path& name) { return !isBelow(name, environment); });
    names.merge(foldersAbove(names, environment));
    for (const Entry& entry : list.entries)
        names.erase(entry.path);
    for (const Path& name : *list.namesBefore) // Those of format 1 are all that there were.
        names.erase(name);
    for (const Path& name : names)
        list.entries.push_back({{.path = name}});
    for (Entry& entry : list.entries)
        if (incoming.generated.contains(entry.path))
            entry.role = Entry::Role::Generated;
}

Result<> deleteTemporaries(const ManagedFiles& list, const std::set<Path>& claimed, const PackageDatabase& database) {
    for (const Path& temporary : temporariesBeside(claimed, database))
        if (std::ranges::count(*list.namesBefore, temporary) == 0)
            TRY(TRY(Folder::open(realFolderOf(temporary), {})).removeTree(temporary.filename()));
    return {};
}

/// Whether a new package lists what the entry has now, or the manager was cut off while it wrote that.
Result<bool> isExplained(const Entry& entry, const Incoming& incoming, const PackageDatabase& database) {
    const Node& now = entry.after;
    // uv can be set to link each file to its cache.
    const std::string sha256 = now.kind == Kind::Link ? hashFile(entry.path).value_or("") : now.sha256;
    const auto [first, last] = incoming.files.equal_range(entry.path);
    for (auto listed = first; listed != last; ++listed) {
        const RecordedFile& file = listed->second;
        if (file.isLink ? now.kind == Kind::Link : !sha256.empty() && sha256 == file.sha256)
            return true;
        const bool isShort = now.kind == Kind::File && now.size < file.size && !file.source.empty();
        if (isShort && TRY(database.isPartlyWritten(file)))
            return true;
    }
    return false;
}

/// A manager removes a folder that it has emptied, and makes it again under its own umask. It cannot have emptied one
/// that holds anything but its packages' files, so a new mode there is someone else's doing.
bool mayBeMadeAgain(const Path& folder, const std::set<Path>& claimed) {
    return std::ranges::all_of(listFolder(folder), [&](const Path& name) { return claimed.contains(name); });
}

/// Fills in what the run left at the entry's name. Returns false if it changed nothing there.
Result<bool> settleEntry(Entry& entry, const Path& backup, const std::set<Path>& claimed, const Incoming& incoming,
                         const PackageDatabase& database) {
    const Node now = TRY(lookAt(entry.path));
    if (entry.before.kind == Kind::File) {
        // Someone may have edited or chmodded the file, and with it this second name of it.
        entry.before = TRY(lookAt(backup));
    }
    const bool hasOtherMode =
        now.mode != entry.before.mode && (now.kind != Kind::Folder || mayBeMadeAgain(entry.path, claimed));
    if (!hasOtherMode && TRY(isAsBefore(entry, now, backup)))
        return false;

    entry.after = now;
    entry.after.written = 0; // Only a list of format 1 goes by that.
    if (now.kind == Kind::File)
        entry.after.sha256 = TRY(hashFile(entry.path));
    if (!now.exists() || now.kind == Kind::Folder || entry.role != Entry::Role::Content)
        return true;
    const bool managerWritesThere = !incoming.isKnown || incoming.files.contains(entry.path);
    if (!managerWritesThere)
        return false;
    entry.isUnclear = !TRY(isExplained(entry, incoming, database));
    return true;
}

/// A framework's gigabytes take seconds to hash. Less is not worth a thread.
unsigned threadsFor(const Incoming& incoming) {
    constexpr std::uint64_t bytesForEachThread = 256 << 20;
    std::uint64_t bytes = 0;
    for (const auto& [path, file] : incoming.files)
        bytes += file.size;
    const auto wanted = static_cast<unsigned>(bytes / bytesForEachThread);
    return std::max(1U, std::min({wanted, std::thread::hardware_concurrency(), 8U}));
}

/// On this thread and on further ones, which inherit its rights to files.
Result<> forEachEntry(size_t count, unsigned threads, const std::function<Result<>(size_t)>& work) {
    std::atomic<size_t> next = 0;
    const auto takeEntries = [&]() -> Result<> {
        for (size_t index = next++; index < count; index = next++)
            TRY(work(index));
        return {};
    };
    std::vector<std::future<Result<>>> others;
    while (others.size() + 1 < threads)
        others.push_back(std::async(takeEntries));
    TRY(takeEntries());
    for (std::future<Result<>>& other : others)
        TRY(other.get());
    return {};
}

} // namespace

Result<bool> isAsBefore(const Entry& entry, const Node& now, const Path& backup) {
    if (now.kind != entry.before.kind || now.target != entry.before.target || now.size != entry.before.size)
        return false;
    if (std::error_code ignored; now.kind != Kind::File || fs::equivalent(entry.path, backup, ignored))
        return true;
    return TRY(hashFile(entry.path)) == TRY(hashFile(backup));
}

Result<ManagedFiles> settled(ManagedFiles list, const Folder& backups, const ManagerChange& change,
                             const PackageDatabase& database) {
    const Incoming incoming = TRY(incomingOf(change, database));
    addNewNames(list, incoming, change.environment);
    std::set<Path> claimed;
    for (const Entry& entry : list.entries)
        claimed.insert(entry.path);
    TRY(deleteTemporaries(list, claimed, database));
    const auto settle = [&](size_t index) -> Result<> {
        Entry& entry = list.entries[index];
        if (entry.path.empty() ||
            !TRY(settleEntry(entry, backups.path() / Record::backupName(index), claimed, incoming, database)))
            entry = {};
        return {};
    };
    TRY(forEachEntry(list.entries.size(), threadsFor(incoming), settle));
    list.isSettled = true;
    return list;
}

} // namespace installer

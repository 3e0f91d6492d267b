#include "installer/transaction/environment_backup.h"

#include "installer/journal/codec.h"
#include "installer/os/folder.h"
#include "installer/os/hashing.h"

#include <algorithm>
#include <sstream>

#include <fcntl.h>
#include <sys/fsuid.h>
#include <unistd.h>

namespace installer {
namespace {

using Entry = ManagedFiles::Entry;
using Kind = Node::Kind;

Result<> outcomeOf(const std::error_code& error, const Path& path) {
    errno = error.value();
    return error ? systemError(path) : Result<>();
}

/// Libraries are large, and managers unlink them. A lock file or a record may be rewritten in place.
bool isLibrary(const Path& file) {
    return file.filename().native().find(".so") != std::string::npos;
}

/// Python writes these whenever it likes, so they are never anybody's later change.
bool isBytecode(const Path& path) {
    return path.parent_path().filename() == "__pycache__";
}

void addNamesBelow(const Path& folder, std::set<Path>& names) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error))
        names.insert(entry->path());
}

std::set<Path> namesIn(const std::vector<Path>& folders) {
    std::set<Path> names;
    for (const Path& folder : folders) {
        if (lookAt(folder).value_or(Node()).exists())
            names.insert(folder);
        addNamesBelow(folder, names);
    }
    return names;
}

/// A manager also removes the bytecode of these files, and the folders that it empties.
std::set<Path> withSurroundings(const std::vector<Path>& files, const std::set<Path>& existing) {
    std::set<Path> all(files.begin(), files.end());
    for (const Path& file : files)
        for (Path folder = file.parent_path(); existing.contains(folder) && all.insert(folder).second;
             folder = folder.parent_path())
            if (existing.contains(folder / "__pycache__")) {
                all.insert(folder / "__pycache__");
                addNamesBelow(folder / "__pycache__", all);
            }
    return all;
}

/// With its mode and its time, by which Python tells whether bytecode is current.
Result<> copyFile(const Path& from, const Path& to) {
    std::error_code error;
    fs::copy_file(from, to, fs::copy_options::overwrite_existing, error);
    if (!error)
        fs::last_write_time(to, fs::last_write_time(from, error), error);
    return outcomeOf(error, to);
}

/// A project may be on another file system than its environment.
Result<> moveFile(const Path& from, const Path& to) {
    if (rename(from.c_str(), to.c_str()) == 0)
        return {};
    if (errno != EXDEV)
        return systemError(to);
    const Path beside = to.string() + ".cudnn-setup-new";
    TRY(copyFile(from, beside));
    TRY(moveFile(beside, to));
    return unlink(from.c_str()) == 0 ? Result<>() : systemError(from);
}

bool isSame(const Node& a, const Node& b) {
    const bool hasSameContent = a.size == b.size && a.written == b.written;
    return a.kind == b.kind && a.target == b.target && a.mode == b.mode && (a.kind != Kind::File || hasSameContent);
}

/// Whether going back would overwrite nothing of anyone else's.
Result<bool> isOursToRevert(const Entry& entry) {
    const Node now = TRY(lookAt(entry.path));
    if (!now.exists() || now.kind == Kind::Folder || isBytecode(entry.path) || isSame(now, entry.after))
        return true;
    // A checkout gives the same text a new time.
    const bool mayBeSameText = now.kind == Kind::File && !entry.after.sha256.empty();
    return mayBeSameText && TRY(hashFile(entry.path)) == entry.after.sha256;
}

/// An entry whose name the run left alone.
bool isUnused(const Entry& entry) {
    return entry.path.empty();
}

/// uv writes pyproject.toml back when it finds a conflict.
bool wasOnlyRewritten(const Entry& entry, const Node& now, const Path& backup) {
    const bool isProjects = entry.path.extension() == ".toml" || entry.path.extension() == ".lock";
    return isProjects && now.mode == entry.before.mode &&
           readText(entry.path).value_or("") == readText(backup).value_or("");
}

Result<> removeNew(const Entry& entry) {
    std::error_code error;
    if (entry.after.kind == Kind::Folder) {
        fs::remove_all(entry.path / "__pycache__", error);
        fs::remove(entry.path, error); // It stays if something else has come into it.
        return {};
    }
    if (TRY(isOursToRevert(entry)))
        fs::remove(entry.path, error);
    return outcomeOf(error, entry.path);
}

Result<> putBack(const Entry& entry, const Path& backup) {
    const bool isBackAlready = entry.before.kind == Kind::File && !TRY(lookAt(backup)).exists();
    if (isBackAlready || !TRY(isOursToRevert(entry)))
        return {};
    std::error_code error;
    fs::create_directories(entry.path.parent_path(), error);
    if (entry.before.kind == Kind::File)
        return moveFile(backup, entry.path);
    if (entry.before.kind == Kind::Link) {
        fs::remove(entry.path, error);
        fs::create_symlink(entry.before.target, entry.path, error);
    } else {
        fs::create_directory(entry.path, error);
        fs::permissions(entry.path, fs::perms(entry.before.mode), error);
    }
    return outcomeOf(error, entry.path);
}

} // namespace

// These calls change only this thread's rights to files, and do nothing unless it is root's.
EnvironmentBackup::EnvironmentBackup(const ManagerChange& change, const std::string& id)
    : m_change(change), m_folder(RunManager::ownFolderIn(change.environment) / id) {
    if (geteuid() == 0) {
        setfsgid(change.owner.group);
        setfsuid(change.owner.user);
    }
}

EnvironmentBackup::~EnvironmentBackup() {
    setfsuid(geteuid());
    setfsgid(getegid());
}

Result<> EnvironmentBackup::sync() const {
    const Fd folder(open(m_folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return folder && syncfs(folder.get()) == 0 ? Result<>() : systemError(m_folder);
}

Result<ManagedFiles> EnvironmentBackup::readList() const {
    return decodeManagedFiles(TRY(readText(listFile())), listFile());
}

Result<> EnvironmentBackup::writeList(const ManagedFiles& files) const {
    const Node like{.mode = 0644, .user = m_change.owner.user, .group = m_change.owner.group};
    return TRY(Folder::open(m_folder, {})).replaceWithText(listFile().filename(), encodeManagedFiles(files), like);
}

bool EnvironmentBackup::exists() const {
    return lookAt(listFile()).value_or(Node()).exists();
}

Result<> EnvironmentBackup::keep(const std::vector<Path>& files) const {
    std::error_code error;
    fs::create_directories(m_folder, error);
    TRY(outcomeOf(error, m_folder));
    const std::set<Path> existing = namesIn(m_change.watched);
    ManagedFiles list;
    for (const Path& path : withSurroundings(files, existing)) {
        const Path backup = backupOf(list.entries.size());
        const Node node = TRY(lookAt(path));
        list.entries.push_back({{.path = path, .before = node}});
        if (node.kind == Kind::File && (!isLibrary(path) || link(path.c_str(), backup.c_str()) != 0))
            TRY(copyFile(path, backup));
    }

    std::string names;
    for (const Path& name : existing)
        names.append(name.native()).push_back('\0');
    const Fd file(open(namesFile().c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644));
    TRY(file ? writeAll(file.get(), names, namesFile()) : systemError(namesFile()));
    TRY(sync());
    return writeList(list);
}

void EnvironmentBackup::markStillRunning() const {
    utimensat(AT_FDCWD, namesFile().c_str(), nullptr, 0);
}

Result<EnvironmentBackup::Outcome> EnvironmentBackup::settle() const {
    constexpr std::int64_t timeToDie = 250'000'000; // In nanoseconds, for a manager whose supervisor was killed.
    const std::int64_t end = TRY(lookAt(namesFile())).written + timeToDie;
    ManagedFiles list = TRY(readList());

    std::set<Path> newNames = namesIn(m_change.watched);
    std::istringstream oldNames(TRY(readAll(TRY(openForReading(namesFile())).get(), namesFile())));
    for (std::string name; std::getline(oldNames, name, '\0');)
        newNames.erase(name);
    for (const Entry& entry : list.entries)
        newNames.erase(entry.path);
    for (const Path& name : newNames)
        list.entries.push_back({{.path = name}});

    Outcome outcome;
    std::vector<Path> needless;
    for (size_t index = 0; index < list.entries.size(); ++index) {
        Entry& entry = list.entries[index];
        const Node now = TRY(lookAt(entry.path));
        // A backup has the time of its file, which the list does not store.
        entry.before.written = TRY(lookAt(backupOf(index))).written;
        const bool isLaterChange = now.kind != Kind::Folder && now.changed > end;
        if (isUnused(entry) || isLaterChange || isSame(now, entry.before) ||
            wasOnlyRewritten(entry, now, backupOf(index))) {
            entry = {};
            needless.push_back(backupOf(index));
            continue;
        }
        entry.after = now;
        if (now.kind == Kind::File && !isLibrary(entry.path))
            entry.after.sha256 = TRY(hashFile(entry.path));
        outcome.changedAnything = true;
        outcome.backupBytes += entry.before.size;
    }
    TRY(sync());
    TRY(writeList(list));
    needless.insert(needless.begin(), namesFile());
    for (const Path& file : needless)
        unlink(file.c_str());
    return outcome;
}

Result<> EnvironmentBackup::check() const {
    if (!exists())
        return fail(ErrorCode::BackupMissing, m_change.environment);
    const ManagedFiles list = TRY(readList());
    for (size_t index = 0; index < list.entries.size(); ++index) {
        const Entry& entry = list.entries[index];
        if (entry.before.kind == Kind::File && TRY(lookAt(backupOf(index))).size != entry.before.size)
            return fail(ErrorCode::BackupMissing, entry.path);
        if (!isUnused(entry) && !TRY(isOursToRevert(entry)))
            return fail(ErrorCode::Conflict, entry.path);
    }
    return {};
}

Result<> EnvironmentBackup::restore() const {
    // Without the list, the manager was never started.
    if (!exists())
        return {};
    if (TRY(lookAt(namesFile())).exists())
        TRY(settle());
    const ManagedFiles list = TRY(readList());
    // Folders are listed before what they hold.
    for (auto entry = list.entries.rbegin(); entry != list.entries.rend(); ++entry)
        if (entry->after.exists() && entry->after.kind != entry->before.kind)
            TRY(removeNew(*entry));
    for (size_t index = 0; index < list.entries.size(); ++index)
        if (list.entries[index].before.exists())
            TRY(putBack(list.entries[index], backupOf(index)));
    return sync();
}

Result<> EnvironmentBackup::discard() const {
    unlink(listFile().c_str()); // First, so that half a backup is never taken for a whole one.
    std::error_code error;
    fs::remove_all(RunManager::downloadsIn(m_change.environment), error);
    fs::remove_all(m_folder, error);
    rmdir(m_folder.parent_path().c_str());
    return outcomeOf(error, m_folder);
}

} // namespace installer

#include "installer/plan/record.h"

namespace installer {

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

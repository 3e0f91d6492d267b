#include "installer/journal/summary.h"

#include "installer/plan/digest.h"

#include <set>

namespace installer {
namespace {

std::string footprintOf(const Record& record) {
    std::set<std::string> names;
    for (const EntryChange& change : record.entries)
        names.insert("entry " + change.path.native());
    for (const ModeChange& change : record.modes)
        names.insert("mode " + change.path.native());
    for (const AlternativeChange& change : record.alternatives)
        names.insert("group " + change.stateFile.native());
    for (const ManagerChange& change : record.managers)
        names.insert("environment " + change.environment.native());
    Digest digest;
    for (const std::string& name : names)
        digest.add(name + '\0');
    return digest.finish();
}

} // namespace

Summary Summary::of(const Record& record, const Node& file) {
    return {.id = record.id,
            .action = record.action,
            .subject = record.subject,
            .time = record.time,
            .caller = record.caller,
            .state = record.state,
            .backupsFreed = record.backupsFreed,
            .backupBytes = record.backupBytes(),
            .footprint = footprintOf(record),
            .fileChanged = file.changed,
            .fileSize = file.size};
}

Record Summary::abridged() const {
    return {.id = id,
            .action = action,
            .subject = subject,
            .time = time,
            .caller = caller,
            .state = state,
            .backupsFreed = backupsFreed,
            .abridgedBackupBytes = backupBytes};
}

} // namespace installer

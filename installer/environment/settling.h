#pragma once

// Works out what a manager's run has changed, whether it has just ended or was cut off days ago.

#include "installer/os/folder.h"
#include "installer/plan/package_database.h"

namespace installer {

/// The list with what is now at each name that the run changed, and with the other entries unused. What a killed
/// manager had put aside for deletion is deleted, since the backups hold the same.
Result<ManagedFiles> settled(ManagedFiles list, const Folder& backups, const ManagerChange& change,
                             const PackageDatabase& database);

/// Whether a name holds what it did before the run. A file's mode does not count.
Result<bool> isAsBefore(const ManagedFiles::Entry& entry, const Node& now, const Path& backup);

} // namespace installer

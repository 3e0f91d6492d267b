#pragma once

// Takes back what a settled list says that a manager's run changed.

#include "installer/os/folder.h"
#include "installer/plan/package_database.h"

namespace installer {

/// Whether the backups are whole, and nobody has changed the run's packages since.
Result<> requireRestorable(const ManagedFiles& list, const Folder& backups, const ManagerChange& change,
                           const PackageDatabase& database);

/// Afterwards each package is wholly as it was, unless someone has installed another release of it since. What stood in
/// the way, and may be someone's work, is in `keptFolder`. It can be repeated.
Result<> restoreFiles(const ManagedFiles& list, const Folder& backups, const Path& keptFolder,
                      const ManagerChange& change, const PackageDatabase& database);

} // namespace installer

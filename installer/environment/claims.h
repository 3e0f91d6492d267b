#pragma once

// Which names of an environment a manager's run has a claim to, by the records of its packages.

#include "installer/plan/package_database.h"

namespace installer {

/// By their names alone. A folder is not below itself.
bool isBelow(const Path& path, const Path& folder);

/// The folder that holds a name, free of links. People move site-packages/nvidia to a larger disk, and leave a link.
Path realFolderOf(const Path& path);

bool isInRun(const PackageRecord& package, const ManagerChange& change);

/// Every name that the run may change, as it is now: those of the packages that go and come, their bytecode, and the
/// folders above them.
Result<ManagedFiles> filesAtRisk(const ManagerChange& change, const PackageDatabase& database);

/// A manager can move a folder aside that it may not empty, such as one that "sudo pip" made, and nothing could then
/// put that back. So the environment's owner must be able to write the folder of each listed file.
Result<> requireWritableFolders(const ManagedFiles& list, const ManagerChange& change);
/// The same before anything is downloaded, for the packages that go.
Result<> requireRemovable(const ManagerChange& change, const PackageDatabase& database);

/// The files that make up a package's record, as far as they exist.
std::vector<Path> filesOfRecord(const Path& record);
/// The bytecode that exists for any of these files.
std::vector<Path> bytecodeOf(const std::set<Path>& files);
/// The folders that hold these names, up to the environment's own.
std::set<Path> foldersAbove(const std::set<Path>& names, const Path& environment);
/// What managers have put aside or half made in the folders that hold these names.
std::vector<Path> temporariesBeside(const std::set<Path>& names, const PackageDatabase& database);

} // namespace installer

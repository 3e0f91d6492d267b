#pragma once

// What it takes to put a Python environment back after its package manager has run, however the run ended.
//
// People work in an environment while it is repaired, and between a crash and its recovery. So only the names that the
// run's packages list are looked at, and what is found there is judged by its content, never by its time:
//
//   as before the run            left alone
//   as a new package lists it    the manager's work, and taken back
//   listed by a later package    that package's, and left alone
//   anything else                maybe someone's work: it is moved to ManagerChange::keptFolder, never deleted

#include "installer/os/folder.h"
#include "installer/os/owners_rights.h"
#include "installer/plan/package_database.h"

namespace installer {

/// Each of its calls reads and writes with the rights of the environment's owner, even in root's process.
class EnvironmentBackup {
public:
    EnvironmentBackup(const ManagerChange& change, std::string id);

    /// Makes the folder of downloads afresh.
    Result<> prepareDownloads(const std::vector<ScratchFile>& files) const;
    /// After the download and before the run: keeps every file that the run may remove or overwrite.
    Result<> keep(const PackageDatabase& database) const;
    /// After the run: works out what it changed, and lets the other backups go. Returns the size of those that stay.
    Result<std::uint64_t> settle(const PackageDatabase& database) const;
    Result<> discardDownloads() const;

    Result<bool> exists() const;
    /// Whether going back would overwrite no later change.
    Result<> check(const PackageDatabase& database) const;
    /// It can be repeated.
    Result<> restore(const PackageDatabase& database) const;
    Result<> discard() const;

private:
    Result<ManagedFiles> readList() const;
    Result<> writeList(const ManagedFiles& files) const;

    const ManagerChange& m_change;
    std::string m_id;
    Path m_folder;
};

} // namespace installer

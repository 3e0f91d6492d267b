#pragma once

#include "installer/plan/record.h"

namespace installer {

/// What it takes to put an environment back after its package manager has run, however the run ended. Everything is
/// read and written with the rights of the environment's owner, even by root.
class EnvironmentBackup {
public:
    EnvironmentBackup(const ManagerChange& change, const std::string& id);
    EnvironmentBackup(const EnvironmentBackup&) = delete;
    EnvironmentBackup& operator=(const EnvironmentBackup&) = delete;
    ~EnvironmentBackup();

    /// Before the run: keeps these files, and notes every name that exists.
    Result<> keep(const std::vector<Path>& files) const;
    /// During the run, often. After a crash, whatever is newer than the last call is someone else's later change.
    void markStillRunning() const;

    struct Outcome {
        bool changedAnything = false;
        std::uint64_t backupBytes = 0;
    };
    /// After the run: works out what it changed, and lets the other backups go.
    Result<Outcome> settle() const;

    bool exists() const;
    /// Whether going back would overwrite no later change.
    Result<> check() const;
    /// It can be repeated, and leaves alone a name that no longer holds what the run put there.
    Result<> restore() const;
    Result<> discard() const;

private:
    Path backupOf(size_t entry) const { return m_folder / Record::backupName(entry); }
    /// It exists only until the run is settled.
    Path namesFile() const { return m_folder / "names"; }
    Path listFile() const { return m_folder / "files.json"; }
    Result<ManagedFiles> readList() const;
    Result<> writeList(const ManagedFiles& files) const;
    Result<> sync() const;

    const ManagerChange& m_change;
    Path m_folder;
};

} // namespace installer

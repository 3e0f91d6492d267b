#pragma once

// Keeps one owner's records on disk, under a lock.

#include "installer/journal/reading.h"
#include "installer/os/folder.h"

namespace installer {

enum class Scope { System, User };

inline const Path systemStateFolder = "/var/lib/cudnn-setup";

/// Whether the process that left a record unfinished is still at work on it.
bool isBeingWorkedOn(const Record& record);

/// The right to write one owner's journal. Only one exists at a time.
class Journal {
public:
    static Result<Journal> lock(const Path& stateFolder, Scope scope);

    Scope scope() const { return m_scope; }
    /// It also brings the index up to date.
    Ledger read(const Wanted& isWanted = {}) const;
    Result<> save(Record& record, State state) const;
    Result<> erase(const Record& record) const;

private:
    Journal(Folder folder, Fd lock, Scope scope)
        : m_folder(std::move(folder)), m_lock(std::move(lock)), m_scope(scope) {}

    Folder m_folder;
    Fd m_lock;
    Scope m_scope;
};

} // namespace installer

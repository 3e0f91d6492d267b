#pragma once

#include "installer/os/folder.h"
#include "installer/plan/ledger.h"

namespace installer {

enum class Scope { System, User };

inline const Path systemStateFolder = "/var/lib/cudnn-setup";

Path recordFile(const Path& stateFolder, const std::string& id);

/// Needs no lock and no privilege, since records are replaced whole.
Ledger readLedger(const Path& stateFolder);

/// Whether the process that left a record unfinished is still at work on it.
bool isBeingWorkedOn(const Record& record);

/// The right to write one owner's journal. Only one exists at a time.
class Journal {
public:
    static Result<Journal> lock(const Path& stateFolder, Scope scope);

    Scope scope() const { return m_scope; }
    Ledger read() const { return readLedger(m_folder.path().parent_path()); }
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

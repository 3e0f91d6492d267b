#pragma once

// From a plan to a changed machine, and back. The system part goes to the helper; the user part is done here.

#include "core/applying/helper_client.h"
#include "core/model/ledgers.h"
#include "core/planning/plan.h"

#include <QDateTime>

namespace core {

/// Finds what would stop a plan (too little disk, a read-only target, a rule of the helper's) before anyone is asked.
Expected<> rehearse(const Plan& plan);
Expected<> carryOut(const Plan& plan, Prompt prompt, const Monitor& monitor);

/// Rolls back, or finishes undoing, whatever was interrupted.
Expected<> recoverInterrupted(Prompt prompt, bool userOnly, const Monitor& monitor);

/// One transaction, with both its parts.
struct Change {
    enum class State { InForce, Undone, Unfinished };

    std::string id;
    installer::Action action = installer::Action::Install;
    QString subject;
    QDateTime time;
    uid_t caller = 0;
    State state = State::InForce;
    std::uint64_t backupBytes = 0;
    bool backupsFreed = false;
    bool inSystem = false, inUser = false; ///< Which parts are in force.
    std::vector<Path> paths;

    QString title() const;
    /// Its state, and the space that its backups hold.
    QString status() const;
    bool canBeUndone() const { return state == State::InForce && !backupsFreed; }
};

/// The newest first.
std::vector<Change> history(const Ledgers& ledgers);
/// The change in force with that ID or, without one, the caller's latest.
Expected<Change> findChange(const std::string& id, bool userOnly = false);

Expected<> rehearseUndo(const Change& change);
Expected<> undo(const Change& change, Prompt prompt, const Monitor& monitor);
/// Finds, rehearses and undoes.
Expected<> undoById(const std::string& id, Prompt prompt, const Monitor& monitor);
Expected<> freeBackups(const Change& change, Prompt prompt, const Monitor& monitor);

} // namespace core

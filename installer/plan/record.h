#pragma once

#include "installer/plan/node.h"
#include "installer/plan/plan.h"

namespace installer {

/// One name in a folder, before and after.
struct EntryChange {
    Path path;
    Node before, after;
};

struct ModeChange {
    Path path;
    unsigned before = 0, after = 0;
    std::int64_t written = 0; ///< Tells the file from one that replaced it later. Zero for a folder, or if unknown.
};

/// Only the edited lines are kept, since the rest of a start-up file may hold secrets.
struct TextChange {
    Path path;
    Node before, after;
    std::vector<Hunk> hunks;
};

struct AlternativeChange {
    SetAlternative request;
    Path stateFile;
    std::string stateBefore, stateAfter; ///< Empty where the group does not exist.
    std::vector<EntryChange> links;
    bool done = false; ///< The tool has run, so the later states are known.
};

/// A manager's run. Its files can be thousands, so they are listed beside their backups and not here.
struct ManagerChange {
    Path environment;
    EnvironmentOwner owner;
    std::vector<PackageChange> packages;
    std::vector<Path> watched;
    std::uint64_t backupBytes = 0;
    CommandLine undoCommand;
    std::string revisionsAfter; ///< With that command, a hash of the packages that the run left installed.
};

/// The names that a manager's run may change or, once it has ended, did change.
struct ManagedFiles {
    struct Entry : EntryChange {};

    std::vector<Entry> entries; ///< A file's backup has its entry's number.
};

enum class State {
    Staging,   ///< New files are being written where nothing sees them.
    Applying,  ///< The machine may be half changed. Recovery goes back.
    Committed, ///< In force.
    Undoing,   ///< Recovery finishes the undo.
    Undone,
};

/// Everything needed to finish, roll back or undo one part of a plan.
struct Record {
    std::string id;
    Action action = Action::Install;
    std::string subject;
    std::int64_t time = 0; ///< Milliseconds since 1970. It always grows within a journal.
    uid_t caller = 0;
    pid_t process = 0; ///< The last one to work on it.
    State state = State::Staging;

    std::vector<Path> newFolders; ///< Parents first.
    std::vector<ModeChange> modes;
    std::vector<EntryChange> entries;
    std::vector<TextChange> texts;
    std::vector<AlternativeChange> alternatives;
    std::vector<ManagerChange> managers;
    bool refreshesCache = false;
    bool backupsFreed = false;
    /// Set, and never stored, where only the index was read. The lists above are then empty: see readLedger.
    std::optional<std::uint64_t> abridgedBackupBytes;

    bool isUnfinished() const { return state != State::Committed && state != State::Undone; }

    std::uint64_t backupBytes() const {
        std::uint64_t bytes = abridgedBackupBytes.value_or(0);
        for (const EntryChange& entry : entries)
            bytes += entry.before.size;
        for (const ManagerChange& change : managers)
            bytes += change.backupBytes;
        return state == State::Committed && !backupsFreed ? bytes : 0;
    }

    /// Where the files that it replaced in `folder` are kept: on the same file system, where no loader looks.
    Path backupFolderOf(const Path& folder) const { return folder / ".cudnn-setup" / id; }
    /// Numbered, so that a search for libcudnn finds no backup.
    static Path backupName(size_t entry) { return std::to_string(entry) + ".old"; }
    static Path stagedName(size_t entry) { return std::to_string(entry) + ".new"; }
};

} // namespace installer

#pragma once

// What a journal keeps of one transaction: a list of typed changes. installer/changes makes and reverts them.

#include "installer/plan/node.h"
#include "installer/plan/plan.h"

#include <set>

namespace installer {

/// One name in a folder, before and after.
struct EntryChange {
    Path path;
    Node before, after;
};

struct NewFolder {
    Path path;
};

/// The folders of one root that hold nothing once a transaction's files have gone, and so go too.
struct EmptiedFolders {
    struct Entry {
        Path path;
        mode_t mode = 0;
    };

    Path root;                  ///< It keeps the backups of all below it, and so stays as long as they do.
    std::vector<Entry> folders; ///< Parents first.
};

/// All the files and links of a transaction. They are one change, since they are backed up and synced together.
struct FilesChange {
    std::vector<EntryChange> entries; ///< A file's backup has its entry's number.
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
    /// A tool writes the file, whose lines depend on one another. Once it has changed again, none of them goes back.
    bool isGenerated = false;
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
    Path site; ///< Empty in a record of format 3.
    EnvironmentOwner owner;
    std::vector<PackageChange> packages;
    std::uint64_t backupBytes = 0;
    /// Only a record of format 3 has these two. It kept no files for conda, but the command that goes back a revision,
    /// and a hash of the packages that the run left installed.
    CommandLine undoCommand;
    std::string revisionsAfter;

    /// Where going back puts the files of which it cannot tell whose they are.
    Path keptFolder(const std::string& id) const { return RunManager::ownFolderIn(environment) / ("kept-" + id); }
};

/// The names that a manager's run may change or, once it is settled, did change.
struct ManagedFiles {
    struct Entry : EntryChange {
        enum class Role {
            Content,
            Generated, ///< Bytecode, or part of a package's record. Nobody's work is in it.
            Log,       ///< The manager's notes on the whole environment, which its later runs add to.
        };

        Role role = Role::Content;
        std::string package;    ///< The one that it belonged to before.
        bool isUnclear = false; ///< No record explains what `after` is, so it may be someone's work.
    };

    std::vector<Entry> entries; ///< A file's backup has its entry's number. One without a path is unused.
    bool isSettled = false;
    /// The packages' records, and the managers' temporary files, that were there before the run. Format 1 lacks them.
    std::optional<std::vector<Path>> namesBefore;
};

/// A run of apt or dnf, which is its record's only change. installer/packages makes it, and undoes what it can.
struct SystemPackagesChange {
    SystemRun run;
    std::vector<PackageChange> packages; ///< Those of its simulation that it really changed.
    std::vector<std::string> removable;  ///< Those that it added, and that an undo may take away.
    bool isComplete = false;

    bool isOfDriver() const;
};

using RecordedChange = std::variant<NewFolder, ModeChange, FilesChange, TextChange, AlternativeChange, ManagerChange,
                                    RefreshCache, SystemPackagesChange, EmptiedFolders>;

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

    std::vector<RecordedChange> changes; ///< In the order in which they are made.
    bool backupsFreed = false;
    /// Set, and never stored, where only the index was read. There are then no changes: see readLedger.
    std::optional<std::uint64_t> abridgedBackupBytes;

    template <class Kind>
    std::vector<const Kind*> changesOf() const {
        std::vector<const Kind*> found;
        for (const RecordedChange& change : changes)
            if (const auto* one = std::get_if<Kind>(&change))
                found.push_back(one);
        return found;
    }
    /// Null unless it is of a run of apt or dnf.
    const SystemPackagesChange* systemPackages() const;
    /// Its files and links.
    const std::vector<EntryChange>& entries() const;
    /// What it cannot give back while a later transaction has changed it too. Lines of a text go back in any order.
    std::set<Path> claimedPaths() const;
    /// Those that it puts something back into, and does not make itself.
    std::set<Path> foldersThatUndoNeeds() const;

    bool isUnfinished() const { return state != State::Committed && state != State::Undone; }
    std::uint64_t backupBytes() const;

    /// Where the files that it replaced in `folder` are kept: on the same file system, where no loader looks.
    Path backupFolderOf(const Path& folder) const;
    /// Numbered, so that a search for libcudnn finds no backup.
    static Path backupName(size_t entry) { return std::to_string(entry) + ".old"; }
    static Path stagedName(size_t entry) { return std::to_string(entry) + ".new"; }
};

} // namespace installer

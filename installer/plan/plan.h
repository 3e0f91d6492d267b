#pragma once

// The steps that a transaction can take, as values.

#include "installer/plan/names.h"
#include "installer/plan/precondition.h"
#include "installer/plan/system_run.h"

#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace installer {

/// A cuDNN library or header or, in a folder of the caller's own, any file. Missing folders above it are made.
struct PutFile {
    Path path;
    std::uint64_t size = 0;
    /// What the bytes must hash to. It is empty for a file that was unpacked under no name, where nothing can have
    /// changed it since the plan was made. Either way the transaction hashes what it writes, for the record.
    std::string sha256;
    Path source;            ///< The file that holds the bytes, if one does. It is never sent to the helper.
    bool isProgram = false; ///< Such as nvcc. Nor is this sent, so root installs none.

    unsigned mode() const { return isProgram ? 0755 : installedMode(path.filename().native()); }
};

struct PutLink {
    Path path;
    Path target;
};

/// Takes a file or link away, into the backup.
struct Retire {
    Path path;
};

struct SetMode {
    Path path;
    unsigned mode = 0;
};

/// Whole lines to replace. With no `before`, `after` is inserted ahead of `line`.
struct Hunk {
    int line = 1;
    std::string before, after;
    /// Short hashes of the neighbouring lines, nearest first, by which undo finds the place in a file that has changed.
    std::vector<std::string> above, below;
};

/// Edits one of the caller's own files, which is made if it is absent. Root takes no text: see the next two steps.
struct EditText {
    Path path;
    std::vector<Hunk> hunks; ///< In order of line.
};

/// The loader entry that is ours alone. It sorts straight after NVIDIA's 000_cuda.conf.
inline const Path ownLoaderEntry = "/etc/ld.so.conf.d/000_cudnn-setup.conf";

/// Has our own loader entry name these folders. With none it is removed.
struct SetLoaderEntry {
    std::vector<Path> folders;
};

/// An entry of LD_LIBRARY_PATH: a folder, or a variable and what follows it, as in $CUDA_HOME/lib64.
struct PathEntry {
    std::string variable;
    std::string rest;

    bool isOldValue() const { return variable == "LD_LIBRARY_PATH" && rest.empty(); }
};

/// A removed toolkit's folder, and the one that takes its place.
struct Rename {
    Path from, to;
};

/// What becomes of one line of a system file.
struct LineChange {
    int line = 1;
    bool disables = false;              ///< It becomes a comment.
    std::vector<PathEntry> libraryPath; ///< If there are any, the line now sets LD_LIBRARY_PATH to these.
    std::vector<Rename> renames;
};

/// Changes lines of a loader entry, of /etc/environment, or of a file in /etc/profile.d.
struct ChangeLines {
    Path path;
    std::vector<LineChange> changes; ///< In order of line.
};

/// A name that follows an alternatives group's choice.
struct Follower {
    std::string name;
    Path link, target;
};

struct SetAlternative {
    /// What update-alternatives must be told before it can choose a new target.
    struct Registration {
        Path link;
        int priority = 0;
        std::vector<Follower> followers;
    };

    std::string group;
    Path target; ///< Empty for the automatic choice.
    std::optional<Registration> registration;
};

/// Rebuilds the loader's cache.
struct RefreshCache {};

/// Whom a manager runs as.
struct EnvironmentOwner {
    uid_t user = 0;
    gid_t group = 0;
    Path home;
};

struct ManagerCommand {
    CommandLine words;
    Path workingFolder;
    std::map<std::string, std::string> variables; ///< They may hold passwords, so they are never stored.
};

/// A file that a manager needs for a moment, such as conda's list of packages. The path is relative.
struct ScratchFile {
    Path path;
    std::string text;
    Path linkTarget; ///< If there is one, it is a link and has no text.
};

/// Has a Python environment's own manager change its packages. Root's helper takes no such step.
struct RunManager {
    Path environment;
    Path site; ///< Its site-packages.
    EnvironmentOwner owner;
    std::vector<PackageChange> packages;
    std::uint64_t downloadBytes = 0; ///< Zero if unknown.

    std::vector<ScratchFile> scratchFiles; ///< They go into the folder of downloads.
    std::vector<ManagerCommand> downloads; ///< These fill that folder, and change nothing else in the environment.
    std::vector<ManagerCommand> commands;  ///< These make the change, from what was downloaded.
    CommandLine supervisor;                ///< Starts each command, and ends all that it leaves running.

    std::vector<Path> records; ///< The files that say what is installed. If one changes, the plan is outdated.

    /// Holds the backups, and the downloads while the commands run.
    static Path ownFolderIn(const Path& environment) { return environment / ".cudnn-setup"; }
    static Path downloadsIn(const Path& environment) { return ownFolderIn(environment) / "wheels"; }
};

/// Gives a project's manifest or lock the text that its own tool has written in a copy. It comes before that tool runs.
struct EditProject {
    Path path;
    Hunk hunk;
    bool isLock = false;
};

using Step = std::variant<PutFile, PutLink, Retire, SetMode, EditText, SetLoaderEntry, ChangeLines, SetAlternative,
                          RefreshCache, RunManager, EditProject>;

enum class Action { Install, Repair, Switch, Uninstall, Prefix };

/// One owner's share of a plan, applied all or nothing.
struct Transaction {
    std::string id;
    Action action = Action::Install;
    std::string subject;     ///< What it is about, in no language: "cuDNN 9.20.0".
    std::string journalSeen; ///< The journal's fingerprint when the plan was made.
    std::vector<Step> steps;
    /// What the scan saw at each step's path, and wherever else the plan relies on. Any difference refuses the part.
    std::vector<Precondition> seen;
    std::vector<Listing> listed;
    bool keepsBackups = true; ///< If not, they are freed once it has committed.
    /// The folders in it that the steps leave empty are removed. It is never sent to the helper, so root removes none.
    Path rootToTidy;
    /// In place of any steps, since it alone cannot be all or nothing.
    std::optional<SystemRun> systemRun;

    bool isEmpty() const { return steps.empty() && !systemRun; }
};

/// The path that a step changes; for alternatives, the cache and a manager, the one that stands for them.
inline Path pathOf(const Step& step) {
    return std::visit(Overloaded{[](const SetAlternative& set) { return Path("/etc/alternatives") / set.group; },
                                 [](const RefreshCache&) { return Path("/etc/ld.so.cache"); },
                                 [](const SetLoaderEntry&) { return ownLoaderEntry; },
                                 [](const RunManager& run) { return RunManager::ownFolderIn(run.environment); },
                                 [](const auto& other) { return other.path; }},
                      step);
}

} // namespace installer

#pragma once

#include "installer/plan/sighting.h"

#include <optional>
#include <variant>
#include <vector>

namespace installer {

/// A cuDNN library or header. Missing folders above it are made.
struct PutFile {
    Path path;
    std::uint64_t size = 0;
    std::string sha256;
    Path source; ///< Where the user's side reads the bytes. It is never sent to the helper.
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

using Step = std::variant<PutFile, PutLink, Retire, SetMode, EditText, SetLoaderEntry, ChangeLines, SetAlternative,
                          RefreshCache>;

enum class Action { Install, Repair, Switch, Uninstall, Prefix };

/// One owner's share of a plan, applied all or nothing.
struct Part {
    std::string id;
    Action action = Action::Install;
    std::string subject;     ///< What it is about, in no language: "cuDNN 9.20.0".
    std::string journalSeen; ///< The journal's fingerprint when the plan was made.
    std::vector<Step> steps;
    /// What the scan saw at each step's path, and wherever else the plan relies on. Any difference refuses the part.
    std::vector<Sighting> seen;
    std::vector<Listing> listed;
};

/// The path that a step changes; for alternatives and the cache, the one that stands for them.
inline Path pathOf(const Step& step) {
    return std::visit(Overloaded{[](const SetAlternative& set) { return Path("/etc/alternatives") / set.group; },
                                 [](const RefreshCache&) { return Path("/etc/ld.so.cache"); },
                                 [](const SetLoaderEntry&) { return ownLoaderEntry; },
                                 [](const auto& other) { return other.path; }},
                      step);
}

} // namespace installer

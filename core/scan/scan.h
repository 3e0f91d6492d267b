#pragma once

// Reads the machine into one snapshot, which a plan may then widen.

#include "core/model/machine.h"
#include "core/model/release.h"
#include "installer/journal/reading.h"

#include <chrono>

namespace core {

struct ScanOptions {
    std::optional<Path> cuda;
    bool deep = false;             ///< Hash every file that has a record.
    bool judgeNewTerminal = false; ///< Even if the caller sets the path, as after a start-up file was edited.
    bool loadTest = true;
    std::optional<std::chrono::seconds> shellLimit; ///< In place of the stored one.
    OtherMachine other;                             ///< Judge and choose for that one.
    /// A program in focus that does not answer, or has no environment, is then a finding. Otherwise it is an error,
    /// since the command would be about the whole machine instead.
    bool reportsUnreadFocus = false;
    std::optional<Path> python, program;
    Path prefix;                        ///< A folder that the user named, whose copy is then the main one.
    bool readsWholeHistory = false;     ///< Even the records that have no say any more.
    bool readsPrefixes = false;         ///< Those that earlier installs went into.
    std::optional<Path> subject;        ///< An environment or its name, a project, a notebook, a script or a program.
    std::shared_ptr<const Trace> trace; ///< Of a command that has been run.
    std::optional<FailedBuild> failedBuild;
    bool findsFocus = false;       ///< With none named, be about the active environment or the project at hand.
    bool findsEnvironments = true; ///< With none in focus, look for all.
    /// Look for all even with one in focus. A plan for the machine needs them, to name what it breaks.
    bool everyEnvironment = true;

    /// The same without the load test, which only a diagnosis needs.
    ScanOptions withoutLoadTest() const;
};

/// How long the user's shell may take to start, and the program in focus to answer.
std::chrono::seconds storedShellLimit(const Caller& caller);
Expected<> storeShellLimit(const Caller& caller, std::chrono::seconds limit);

/// Reads the machine. It changes nothing and uses no network.
Expected<Machine> scan(const ScanOptions& options = {});

// What a plan needs to know beyond a diagnosis. Each adds to the snapshot, and reads nothing a second time.

/// Reads the folders that a release is to go into, and compares the files there that may be its own already.
void scanDestination(Machine& machine, const Release& release, const Path& libraries, const Path& headers);
/// Compares the files that a plan would put with those of the same size that are there. Returns whether any equals.
bool scanAlikeFiles(Machine& machine, const std::map<Path, Content>& contents);
/// Reads a root of its own: its folders, the files that describe it, its licences and its toolkit's files.
void scanRoot(Machine& machine, const Path& root);
/// Reads these names, and the cuDNN files beside any that is one. Returns whether any was new to the snapshot.
bool scanPaths(Machine& machine, const std::vector<Path>& paths);

/// Old records may come abridged, unless they are wanted whole.
Ledgers readLedgers(const Caller& caller, const installer::Wanted& isWanted = {});

} // namespace core

#pragma once

#include "core/inventory/alternatives.h"
#include "core/inventory/driver.h"
#include "core/inventory/installation.h"
#include "core/inventory/loader.h"
#include "core/inventory/toolkits.h"
#include "core/programs/program.h"
#include "core/shell/block.h"
#include "core/shell/path_line.h"
#include "core/shell/terminal.h"

namespace core {

/// A way of starting a program, which decides what the loader searches first.
struct Context {
    Environment environment;
    std::vector<SearchFolder> libraryPath;

    bool searches(const Path& realFolder) const;
};

/// A start-up line that sets a variable to a toolkit that is no longer there.
struct RemovedToolkit {
    Path root, file;
    int line = 0;
};

/// Headers that the compiler finds without being told.
struct FoundHeaders {
    HeaderSet headers;
    std::string variable, entry; ///< Empty for one of its own folders.
};

/// Both journals.
struct Ledgers {
    installer::Ledger system, user;

    static Ledgers read(const Caller& caller);
    /// The transactions in force, oldest first.
    std::vector<const installer::Record*> inForce() const;
    /// Those left unfinished by a process that is gone.
    std::vector<const installer::Record*> interrupted() const;
};

/// Everything that is known of this machine, as plain values.
struct Machine {
    Caller caller;
    Distribution distribution = Distribution::Other;
    Driver driver;
    Ledgers ledgers;
    Owners owners;

    std::vector<Toolkit> toolkits;
    Path selectedRoot; ///< Empty if there is no toolkit, or several and no sign of which is meant.
    Path defaultRoot;  ///< Where /usr/local/cuda leads, or will once it is mended.
    FileFacts cudaLinkState;
    std::optional<Alternatives> cudaGroup, cudnnGroup;
    std::vector<FileFacts> closedFolders; ///< Of toolkits, which the caller cannot look into.

    std::map<Path, LibraryFolder> folders; ///< By real path.
    std::vector<Installation> installations;
    std::vector<Path> silentPaths; ///< On mounts that did not answer.

    std::vector<FoundHeaders> foundHeaders; ///< In the compiler's order.

    Loader loader;
    std::map<std::string, Path> cachedFolders; ///< For each cached name of interest, the real folder.
    Terminal terminal;
    std::vector<PathLine> pathLines;
    std::vector<RemovedToolkit> removedToolkits;
    std::map<std::string, Path> passingEntries; ///< The real folder of each entry that the path had at any moment.
    Block block;
    /// Errors are judged in the caller's environment if it sets the path, and otherwise in a new terminal's.
    Context judged, newTerminal;
    bool judgesNewTerminal = true;
    /// The main installation's name, loaded for real in the judged context.
    std::optional<ProbeReport> loadTest;

    std::vector<Program> programs; ///< Those that use cuDNN, and any that the user named.

    /// The one named with --python or --program.
    const Program* asked() const { return !programs.empty() && programs[0].isAsked ? programs.data() : nullptr; }
    const Program* programAt(const Path& location) const;
    const Toolkit* toolkitAt(const Path& root) const;
    const Toolkit* selected() const { return toolkitAt(selectedRoot); }
    const Toolkit* toolkitHolding(const Path& libraries) const;
    const LibraryFolder* folderAt(const Path& real) const;
    /// Whether the loader would take that name from that folder.
    bool offers(const Path& real, const std::string& name) const;
    /// The one in that folder with that major, or else the one that is for building.
    const Installation* installationIn(const Path& folder, std::optional<int> major = {}) const;
    /// The cuDNN that programs ought to get.
    const Installation* main() const;

    /// The real folder in which the loader finds a name; empty if in none. `runPath` is the asking library's own.
    Path resolve(const std::string& name, const Context& context, const Path& runPath = {}) const;
    bool isSystemFolder(const Path& real) const;
    /// Whether ld.so.conf names it, or will once /usr/local/cuda is mended.
    bool isConfigured(const Path& real) const;
    /// Whether it is a toolkit's folder, or what is left of a removed one.
    bool isToolkitFolder(const Path& real) const;
    /// The name by which a program gets it. In conda that is its path, since programs there carry a run path.
    std::string nameToLoad(const Installation& installation) const;
    /// The caller's own, as against the system's.
    bool isPersonal(const Installation& installation) const;
    /// How to run the probe in a context, where it also loads from another folder.
    ProbeRun probeIn(const Context& context, const Path& alsoFrom = {}) const;
};

struct ScanOptions {
    std::optional<Path> cuda;
    bool deep = false;             ///< Hash every file that has a record.
    bool judgeNewTerminal = false; ///< Even if the caller sets the path, as after a start-up file was edited.
    bool loadTest = true;
    std::chrono::milliseconds shellLimit = std::chrono::seconds(8);
    std::optional<Path> python, program;
};

/// Looks at the machine. It changes nothing and uses no network, and fails only on an option that names nothing.
Expected<Machine> scan(const ScanOptions& options = {});

/// Asks a copy for what its files do not state: before cuDNN 8 that is its CUDA, and without headers its version.
void identify(Installation& installation, const Machine& machine);

/// The selected toolkit, or why there is none.
Expected<Toolkit> requireToolkit(const Machine& machine);

} // namespace core

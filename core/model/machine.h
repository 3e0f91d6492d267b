#pragma once

// The result of a scan, and all that rules and planners may know.

#include "core/base/error.h"
#include "core/model/alternatives.h"
#include "core/model/caller.h"
#include "core/model/driver.h"
#include "core/model/ledgers.h"
#include "core/model/platform.h"
#include "core/model/probe_report.h"
#include "core/model/program.h"
#include "core/model/search.h"
#include "core/model/system_packages.h"
#include "core/model/terminal.h"
#include "core/model/toolkit.h"
#include "core/model/trace.h"

namespace core {

/// A start-up line that sets a variable to a toolkit that is no longer there.
struct RemovedToolkit {
    Path root, file;
    int line = 0;
    bool onlyForLogins = false;
};

/// Headers that the compiler finds without being told.
struct FoundHeaders {
    HeaderSet headers;
    std::string variable, entry; ///< The variable is empty for one of the compiler's own folders.
};

/// Everything that one scan learned of this machine, as plain values.
struct Machine {
    Caller caller;
    Platform platform;
    Distribution distribution = Distribution::Other;
    std::shared_ptr<const PackageManager> systemManager; ///< Null on a distribution that is not known.
    /// Read only where the driver or a packaged cuDNN may need them, and only of apt and dnf.
    std::optional<SystemPackages> systemPackages;
    Driver driver;
    Ledgers ledgers;
    Owners owners;
    Disk disk;
    std::vector<Path> silentPaths;        ///< On mounts that did not answer.
    std::vector<Path> unreadEnvironments; ///< Those of them that are environments, or hold some.
    Path unreadFocus;                     ///< The one of them that the command is about, if any is.

    std::vector<Toolkit> toolkits;
    Path selectedRoot; ///< Empty if there is no toolkit, or several and no sign of which is meant.
    Path defaultRoot;  ///< Where /usr/local/cuda leads, or will once it is mended.
    FileFacts cudaLinkState;
    std::optional<Alternatives> cudaGroup, cudnnGroup;
    std::vector<FileFacts> closedFolders; ///< Of toolkits, which the caller cannot look into.

    std::map<Path, LibraryFolder> folders; ///< Where the machine's own copies may be, by real path.
    std::vector<Installation> installations;
    Path namedPrefix; ///< The folder that the user named. Its copy is then the main one.
    /// The prefix whose env.sh or module has been loaded. Its copy is the main one if no folder is named.
    Path activePrefix;
    bool toolkitIsNamed = false; ///< The user asks about one toolkit, so no prefix counts as loaded.
    /// Those that were installed into folders of the user's naming, and that nothing here searches. Read only on
    /// request.
    std::vector<Installation> prefixCopies;
    std::vector<FoundHeaders> foundHeaders; ///< In the compiler's order.

    BuildTools buildTools;
    std::optional<FailedBuild> failedBuild; ///< One that was traced, or whose log was given.

    LoaderSettings loader;
    Terminal terminal;
    std::vector<PathLine> pathLines;
    std::vector<RemovedToolkit> removedToolkits;
    Block block;
    /// Errors are judged in the caller's environment if it sets the path, and otherwise in a new terminal's.
    Context judged, newTerminal, newLogin;
    bool judgesNewTerminal = true;
    /// The main copy's name, loaded for real in the judged context.
    std::optional<ProbeReport> loadTest;

    std::shared_ptr<const Trace> trace; ///< Of the command that the user named, if any.
    std::vector<Program> programs;      ///< Those in focus, and then the others that use CUDA.
    /// The copies that only programs reach, such as wheels.
    std::vector<Installation> programCopies;
    std::optional<Notebook> notebook;
    std::vector<Kernel> deadKernels;        ///< Their interpreters are gone.
    std::optional<Project> unsyncedProject; ///< The one at hand, if its lock has a framework that nothing installed.

    /// Whether errors are to be judged in a new terminal, and the shell did not finish starting.
    bool isPathUnknown() const { return judgesNewTerminal && !terminal.answered && (!trace || trace->isOutdated); }

    /// "WSL2" or "JetPack 6.2", where the driver is a part of that; empty elsewhere.
    QString driversOrigin() const;

    /// The caller's variables over those of a new terminal, which a window that was started from a menu lacks.
    Environment usualVariables() const;

    /// The program in focus; null if the whole machine is in question.
    const Program* focus() const;
    /// The project or notebook in question, if it has no environment to run in.
    Path subjectWithoutEnvironment() const;
    /// Whether less than the whole machine is in question.
    bool hasSubject() const { return focus() != nullptr || !subjectWithoutEnvironment().empty(); }
    const Program* programAt(const Path& location) const;

    const Toolkit* toolkitAt(const Path& root) const;
    const Toolkit* selected() const { return toolkitAt(selectedRoot); }
    const Toolkit* defaultToolkit() const { return toolkitAt(defaultRoot); }
    const Toolkit* toolkitHolding(const Path& libraries) const;
    /// Its cuDNN is then chosen only by selecting that toolkit. A toolkit of ours is only an addition to its cuDNN.
    bool isInOthersToolkit(const Installation& copy) const;
    /// The selected one if it has that major, or else any other but conda's. Null if there is none.
    const Toolkit* toolkitOfMajor(int major) const;

    /// The name of a toolkit that outlasts an upgrade: /usr/local/cuda for the machine's own.
    Path lastingNameOf(const Toolkit& toolkit) const { return toolkit.root == defaultRoot ? cudaLink : toolkit.root; }
    /// Null unless that line does nothing but set LD_LIBRARY_PATH.
    const PathLine* pathLineAt(const Path& file, int number) const;

    const LibraryFolder* folderAt(const Path& real) const;
    /// Whether the loader would take that name from that folder. It passes over a file for another CPU.
    bool offers(const Path& folder, const std::string& name) const;
    /// The copy in that folder with that major, or else the one that is for building.
    const Installation* installationIn(const Path& folder, std::optional<int> major = {}) const;
    /// The cuDNN that programs ought to get.
    const Installation* main() const;
    /// False only if both CUDA majors are known, and differ.
    bool fitsSelectedToolkit(const Installation& copy) const;
    /// Whether that copy need not fit the selected toolkit: it is a prefix's, or a personal one with its own cuBLAS.
    bool standsApart(const Installation& copy) const;
    /// The selected toolkit or, for a copy that is not the machine's own, one of its CUDA major. Null if there is none.
    const Toolkit* toolkitFor(const Installation& copy) const;

    bool isSystemFolder(const Path& real) const { return leadsTo(loader.defaults, real); }
    /// Whether ld.so.conf names it, or will once /usr/local/cuda is mended.
    bool isConfigured(const Path& real) const;
    /// Whether it is a toolkit's folder, or what is left of a removed one.
    bool isToolkitFolder(const Path& real) const;
    /// Whether the alternatives group libcudnn keeps that link.
    bool isManagedLink(const Path& link) const { return cudnnGroup && cudnnGroup->manages(link); }
    /// The name by which a program gets it. In conda that is its path, since programs there carry a run path.
    std::string nameToLoad(const Installation& installation) const;
    /// Whether it is in a folder of the user's naming, as far as the scan has read those.
    bool isInPrefix(const Installation& copy) const;
    /// The caller's own, as against the system's.
    bool isPersonal(const Installation& installation) const;
};

/// The selected toolkit, or why there is none.
Expected<Toolkit> requireToolkit(const Machine& machine);
/// The same, but on a machine without any, the CUDA major of its main copy will do.
Expected<Toolkit> requireCuda(const Machine& machine);

} // namespace core

#pragma once

// A family is one file with the codes, wording, rules and cures of related faults.

#include "core/model/finding.h"
#include "core/model/machine.h"

namespace core {

/// What the rules that can hide a rule have found. Their cures come first, so it leaves their symptoms out.
struct Causes {
    Findings findings;

    bool has(const FaultKind& kind) const;
    /// Whether one of their cures puts that folder on the search path.
    bool expose(const Path& folder) const;
};

/// What a rule about programs looks at: one framework or compiled program, and what it gets when started in one way.
struct Run {
    const Need& need;
    const Prediction& prediction;
    const Program& program;
    const Machine& machine;

    /// "PyTorch 2.9 in ~/venv"
    QString who() const;
    /// An error of this run. Unless the rule gives it advice, it gets the smallest cure of all that the need lacks.
    Finding fault(const FaultKind& kind, const QString& summary, std::vector<Path> paths = {}) const;
    /// The same about a library that it gets.
    Finding faultOf(const LoadedLibrary& library, const FaultKind& kind, const QString& summary) const;
};

struct Rule {
    enum class Scope {
        Always,     ///< It runs even while a change is half made, when all else that is wrong is a symptom.
        Machine,    ///< Hidden only by the rules that it names.
        LastResort, ///< Hidden by any error of the machine's.
        Program,    ///< All the machine's findings are its causes.
        // These two are for a `RunCheck`.
        EveryRun,   ///< Asked of each need however it is started: in a terminal, from an IDE, or after a plan.
        WorkingRun, ///< Asked of each need as a terminal starts it, unless those rules have found an error.
    };
    using MachineCheck = Findings (*)(const Machine& machine, const Causes& causes);
    using RunCheck = Findings (*)(const Run& run);

    std::variant<MachineCheck, RunCheck> check;
    Scope scope = Scope::Machine;
    /// A `MachineCheck` sees these rules' findings, and no others. A `RunCheck` is not asked once one of these has
    /// found a fault or is hidden itself. The order in which rules are listed means nothing.
    std::vector<const Rule*> hiddenBy;
};

struct Family {
    std::vector<const FaultKind*> kinds;
    std::vector<const Rule*> rules;
};

extern const Family journalFamily, alternativesFamily, presenceFamily, contentFamily, headerFamily, linkFamily,
    permissionFamily, startupFamily, shellResultFamily, stubsFamily, searchFamily, dependencyFamily, layoutFamily,
    subjectFamily, programFamily, buildFamily, extensionFamily, wheelConflictFamily, cudnnPresenceFamily,
    cudnnFilesFamily, cudaLibraryFamily, symbolFamily, startingFamily, driverFamily, compilerFamily, buildPathFamily,
    xlaFamily, unjudgedFamily;

/// Only the kinds that are named outside their own file.
namespace kinds {
extern const FaultKind alternativesBroken, notInstalled, toolkitWithoutCudnn, wrongCuda, fileDamaged, partMissing,
    mixedVersions, falseLink, shellPath, notOnPath, cacheStale, shadowed, launcherEnvironment, dependencyMissing,
    wrongMajor, tooOld, wheelMissing, wheelLeak, driverMissing, gpuUnsupported, linkMissing, dependencyMismatch,
    symbolMissing, systemTooOld, frameworkBuild, driverTooOld, driverMismatch, gpuUnavailable, unjudged, loadFailed,
    headerMissing, compilerMissing, compilerMismatch, hostCompiler;
} // namespace kinds

/// Only the rules that hide a rule of another file.
namespace rules {
extern const Rule alternatives, content, startupLines, search, nvcc;
extern const Rule build, lostFiles, absentCudnn, unfitCudnn, unfitCudaLibrary, unmetCudaImport, company, launcher;
} // namespace rules

} // namespace core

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

struct Rule {
    enum class Scope {
        Always,     ///< It runs even while a change is half made, when all else that is wrong is a symptom.
        Machine,    ///< Hidden only by the rules that it names.
        LastResort, ///< Hidden by any error of the machine's.
        Program,    ///< All the machine's findings are its causes.
    };

    Findings (*check)(const Machine& machine, const Causes& causes) = nullptr;
    Scope scope = Scope::Machine;
    /// The only rules whose findings it sees. The order in which rules are listed means nothing.
    std::vector<const Rule*> hiddenBy;
};

struct Family {
    std::vector<const FaultKind*> kinds;
    std::vector<const Rule*> rules;
};

extern const Family journalFamily, alternativesFamily, presenceFamily, contentFamily, headerFamily, linkFamily,
    permissionFamily, startupFamily, shellResultFamily, stubsFamily, searchFamily, dependencyFamily, layoutFamily,
    programFamily, driverFamily, unjudgedFamily;

/// Only the kinds that are named outside their own file.
namespace kinds {
extern const FaultKind alternativesBroken, notInstalled, toolkitWithoutCudnn, wrongCuda, fileDamaged, partMissing,
    mixedVersions, falseLink, shellPath, notOnPath, cacheStale, shadowed, launcherEnvironment, dependencyMissing,
    wrongMajor, tooOld, wheelMissing, wheelLeak, driverMissing, gpuUnsupported, linkMissing, dependencyMismatch,
    symbolMissing, systemTooOld, frameworkBuild, driverTooOld, driverMismatch, gpuUnavailable, unjudged;
} // namespace kinds

/// Only the rules that hide a rule of another file.
namespace rules {
extern const Rule alternatives, content, startupLines, search;
} // namespace rules

} // namespace core

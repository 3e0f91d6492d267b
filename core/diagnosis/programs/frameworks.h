#pragma once

// Faults of a framework's own packages: the wrong build, and packages that own the same files.

#include "core/diagnosis/programs/cudnn_checks.h"

namespace core {

/// Why this build cannot use this machine's GPU, whatever libraries it gets.
std::optional<ProgramFault> faultOfBuild(const Need& need, const Program& program, const Machine& machine);
/// With another build that would run here, if one is known.
void addCureOfBuild(Finding& finding, const Need& need, const Program& program, const Machine& machine);

/// Two packages that write the same files.
struct Overlap {
    const Package* wanted = nullptr;
    const Package* twin = nullptr;
    bool isIntact = false;     ///< The files are still the wanted one's.
    bool twinIsNeeded = false; ///< By another framework.
};
std::vector<Overlap> overlapsIn(const Program& program, const Machine& machine);

/// Whether a package's libraries are as its record lists them.
bool holdsItsOwnFiles(const Package& package, const Disk& disk);

} // namespace core

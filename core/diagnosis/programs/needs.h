#pragma once

// Asks the rules about programs of each need, and gives what they find its severity and its cure.

#include "core/diagnosis/rule.h"

namespace core {

/// What the `EveryRun` rules find, the worst first, and without cures.
Findings faultsOf(const Run& run);
/// The first of them that would stop it, if any would.
std::optional<Finding> errorOf(const Run& run);
/// What all rules find of a need as a terminal starts it, the worst first, and without cures.
Findings faultsInTerminal(const Need& need, const Program& program, const Machine& machine);

/// Those of all its needs with their cures, less those that only repeat a finding of the machine's.
Findings findingsOfNeeds(const Program& program, const Machine& machine, const Findings& ofMachine);
/// Whether it fails only because the machine's own cuDNN does, so that the machine's findings are the root cause.
bool sharesMachinesFault(const Program& program, const Machine& machine, const Findings& ofMachine);

/// With a program in focus, the others are read only to tell what a plan would break.
bool isJudged(const Program& program, const Machine& machine);
/// "cuDNN 9.20.0"
QString titleOf(const ResolvedLibrary& library);

} // namespace core

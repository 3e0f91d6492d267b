#pragma once

// What several families ask about the main copy, and about the others that are looked after.

#include "core/diagnosis/rule.h"

namespace core {

/// Then its cure brings a whole other build, and nothing more is said of this one.
bool mainIsForAnotherCuda(const Machine& machine);
/// The main copy, unless there is none or it is for another CUDA.
const Installation* lastingMain(const Machine& machine);
/// Whether the user chose the main copy with this tool, so that even a newer one must not win over it.
bool mainIsChosen(const Machine& machine);
/// Whether it is of a prefix that the caller has loaded by hand. Other terminals are then right to get another.
bool mainIsOnlyThisShells(const Machine& machine);
/// Whether that folder answers to the main copy's name with one that is broken, older or for another CUDA.
bool isWorseThanMain(const Machine& machine, const Path& folder);

/// The copies whose files are looked after: the main one, and those in toolkits, in system folders or put by us.
std::vector<const Installation*> maintainedCopies(const Machine& machine);
/// A fault is an error only in the main copy.
Severity severityIn(const Installation& copy, const Machine& machine);

} // namespace core

#pragma once

// What will still stand in a release's way once it is installed.

#include "core/planning/planning.h"

namespace core {

/// The entry of LD_LIBRARY_PATH that gives another copy before the loader comes to `libraries`.
const SearchFolder* entryAhead(const PlanBuilder& builder, const Context& context, const Release& release,
                               const Path& libraries);

/// The libraries that the release cannot do without, and that are neither searched nor in a toolkit.
std::vector<std::string> absentDependencies(const Machine& machine, const Release& release, const Path& libraries);

/// Whether the check after an install can be seen to fail already.
bool willLeaveErrors(const Machine& machine, const Release& release, const Destination& destination);

} // namespace core

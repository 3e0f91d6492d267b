#pragma once

// Ties a plan to the state that it was made for, so that it is refused if that changes.

#include "core/model/machine.h"
#include "core/model/plan.h"

namespace core {

/// Every name that the plan changes or relies on. The scan must have read them all.
std::vector<Path> pathsReliedOn(const Plan& plan, const Machine& machine);

/// Has each part carry what the scan saw of those.
void addPreconditions(Plan& plan, const Machine& machine);

} // namespace core

#pragma once

#include "core/model/machine.h"
#include "core/model/plan.h"

namespace core {

/// The working environments that a plan would break. `libraryPath` is a new terminal's, after the plan.
std::vector<Regression> regressionsOf(const Plan& plan, const std::vector<Path>& libraryPath, const Machine& machine);

} // namespace core

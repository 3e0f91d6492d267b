#pragma once

// Puts what an environment's manager would do into a plan.

#include "core/planning/builder.h"

namespace core {

/// With the files of a new environment, and the .pth file that a new build of a framework needs.
Expected<> addManagerPlan(PlanBuilder& builder, const Program& program, const ManagerPlan& plan);

} // namespace core

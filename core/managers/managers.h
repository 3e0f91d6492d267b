#pragma once

#include "core/base/monitor.h"
#include "core/model/machine.h"
#include "core/model/plan.h"

namespace core {

/// Asks an environment's own manager what meeting a wish would change, and composes the commands that do just that.
/// It uses the network, and changes nothing in the environment or its project.
Expected<ManagerPlan> planPackages(const PackageWish& wish, const Program& program, const Machine& machine,
                                   const Monitor& monitor);

} // namespace core

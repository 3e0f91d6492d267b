#pragma once

// From what a cure or an install wants of an environment, to what its manager would do.

#include "core/model/machine.h"
#include "core/model/plan.h"
#include "core/releases/servers.h"

namespace core {

/// Chooses the builds that the request leaves open, and asks the manager. The plan has no packages if the installed
/// builds will do. It uses the network, and changes nothing.
Expected<ManagerPlan> managerPlanFor(PackageRequest request, const Program& program, const Machine& machine,
                                     const Servers& servers, const Monitor& monitor);

} // namespace core

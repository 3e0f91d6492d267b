#pragma once

// Which tool manages a Python environment, and what it would do for a request.

#include "core/base/monitor.h"
#include "core/model/machine.h"
#include "core/model/plan.h"

namespace core {

/// `project` is the one that keeps the environment, if any does. The obstacle is only one to running the tool.
Management managementOf(const Program& program, const std::optional<Project>& project, const Machine& machine);

/// A toolkit that conda has installed in that prefix gets its manager, and its channel.
void addCondaManagement(Toolkit& toolkit);

/// Asks an environment's own manager what meeting a request would change, and composes the commands that do just that.
/// It uses the network, and changes nothing in the environment or its project.
Expected<ManagerPlan> planPackages(const PackageRequest& request, const Program& program, const Machine& machine,
                                   const Monitor& monitor);

} // namespace core

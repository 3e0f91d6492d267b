#pragma once

// Plans for one environment or program, and what a plan for the machine would do to the others.

#include "core/planning/builder.h"
#include "core/releases/release.h"

namespace core {

/// Has a Python environment load the best copy that the machine has for each of its needs of that major.
Expected<> addPreload(PlanBuilder& builder, const Program& program, int major);

/// Installs a release for one program, beside whatever else it has, and never over a wheel.
Expected<> addPrivateCopy(PlanBuilder& builder, const std::shared_ptr<const Release>& release, const Program& program);
Path privateCopyLibraries(const Release& release, const Program& program, const Caller& caller, bool userOnly);

/// The working environments that a plan would break. `libraryPath` is a new terminal's, after the plan.
std::vector<Harm> harmOf(const Plan& plan, const std::vector<Path>& libraryPath, const Machine& machine);

} // namespace core

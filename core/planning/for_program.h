#pragma once

// Plans for one environment or program alone.

#include "core/planning/builder.h"

namespace core {

/// Those that the wheel of that release has, or will have, in loading order.
std::vector<Path> filesOfCudnnWheel(const Program& program, const Version& release, int cudaMajor);

Expected<> requireWritable(const Program& environment, const Machine& machine);
/// cuDNN's files, after the libraries of CUDA's that the environment's needs of that major would not find by
/// themselves.
std::vector<Preload> withCompanions(const std::vector<Preload>& cudnn, const Program& program, int major,
                                    const Disk& disk);

/// Has a Python environment load the best files for each of its needs of that major, once its manager has made these
/// changes.
Expected<> addPreload(PlanBuilder& builder, const Program& program, int major,
                      const std::vector<installer::PackageChange>& changes);

/// Installs a release for one program, beside whatever else it has, and never over a wheel.
Expected<> addPrivateCopy(PlanBuilder& builder, const std::shared_ptr<const Release>& release, const Program& program);
Path privateCopyLibraries(const Release& release, const Program& program, const Caller& caller, Privilege privilege);

/// One of the two may be null. The compiler gets links to the release.
Expected<Plan> planInstallFor(const Machine& machine, const std::shared_ptr<const Release>& release,
                              const SharedToolkit& compiler, const Program& program, Privilege privilege);

} // namespace core

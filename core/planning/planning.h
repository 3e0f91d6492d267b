#pragma once

// From a request or from findings to a plan. Nothing here changes anything.

#include "core/planning/builder.h"
#include "core/releases/release.h"

namespace core {

struct Destination {
    Toolkit toolkit;
    bool personal = false; ///< In the caller's own data folder, for use with that toolkit.

    Path libraries(const Caller& caller) const;
    Path headers(const Caller& caller) const;
};

/// Refuses a release that is built for another CUDA major than the toolkit's.
Expected<> requireFit(const Release& release, std::optional<int> cudaMajor, const QString& toolkitTitle);

Expected<> addInstall(PlanBuilder& builder, const std::shared_ptr<const Release>& release,
                      const Destination& destination);
Expected<Plan> planInstall(const Machine& machine, const std::shared_ptr<const Release>& release,
                           const Destination& destination);

/// For one Python environment or program alone.
Expected<Plan> planInstallFor(const Machine& machine, const std::shared_ptr<const Release>& release,
                              const Program& program, bool userOnly);

/// The copies that cuDNN Setup put there.
std::vector<const Installation*> ownInstallations(const Machine& machine);
Expected<Plan> planUninstall(const Machine& machine, const Installation& installation, bool userOnly);

struct RepairPlan {
    Plan plan;
    Findings cured, left; ///< Among the errors and warnings. What is left says why.
};

/// Cures all the findings that it can in one plan. `archive` supplies the content that the machine lacks.
Expected<RepairPlan> planRepair(const Machine& machine, const Findings& findings,
                                const std::shared_ptr<const Release>& archive, bool userOnly);

/// Makes a toolkit the machine's own or, with `userOnly` or one that is the caller's, that of the caller's shells.
Expected<Plan> planToolkitSwitch(const Machine& machine, const Toolkit& toolkit, bool userOnly);
/// Installs a release, and puts it ahead of any other on the caller's path.
Expected<Plan> planSwitchTo(const Machine& machine, const std::shared_ptr<const Release>& release,
                            const Destination& destination);
/// Selects a cuDNN that is installed or backed up. Gives nothing if there is none of that version.
Expected<std::optional<Plan>> planCudnnSwitch(const Machine& machine, const Version& version, bool userOnly);

/// A root with include, lib and lib64 for build scripts, at `Caller::linkPrefix`.
Expected<Plan> planPrefix(const Machine& machine);

} // namespace core

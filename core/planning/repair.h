#pragma once

// Turns the remedies of findings into steps.

#include "core/planning/builder.h"

namespace core {

/// The releases that cures may take files from, and what managers would do. Finding these is not the planner's job.
struct RepairInputs {
    std::shared_ptr<const Release> archive; ///< One that the user gave, or a download.
    std::map<Path, std::shared_ptr<const Release>> donors;
    std::map<Path, Expected<ManagerPlan>> managerPlans;             ///< By environment.
    std::map<std::string, Expected<SharedComponent>> cudaLibraries; ///< By project.
    std::map<Path, Expected<SharedToolkit>> compilers;              ///< By environment; the caller's own has none.

    static Path keyOf(const Installation& donor) { return donor.folder / donor.soname(); }
    /// Null if there is none for that cure.
    std::shared_ptr<const Release> sourceFor(const remedy::Restore& restore) const;
};

struct RepairPlan {
    Plan plan;
    Findings cured, left; ///< Among the errors and warnings. What is left says why.
};

/// Cures all the findings that it can in one plan.
Expected<RepairPlan> planRepair(const Machine& machine, const Findings& findings, const RepairInputs& inputs,
                                Privilege privilege);

} // namespace core

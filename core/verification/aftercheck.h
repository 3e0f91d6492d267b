#pragma once

#include "core/planning/planning.h"
#include "core/scan/scan.h"
#include "core/verification/gpu_run.h"

namespace core {

/// A fresh look after a change.
struct Aftercheck {
    Machine machine;
    Findings findings;
    std::optional<GpuRun> run;
    bool confirmed = false; ///< The asked environment really mapped what was predicted.

    bool passed() const {
        return !hasErrors(findings) && (!run || (run->loaded && run->outcome != GpuOutcome::Failed));
    }
};

/// After a start-up file was edited it judges a new terminal, since the caller's own cannot have changed.
Expected<Aftercheck> checkAfter(const Plan& plan, ScanOptions options);

/// The same, and then a test of the very copy that was installed.
Expected<Aftercheck> verifyInstall(const Plan& plan, const Release& release, const Destination& destination,
                                   GpuRequest request, const Monitor& monitor);

/// The same for the program that the options name.
Expected<Aftercheck> verifyProgram(const Plan& plan, ScanOptions options, const GpuRequest& request,
                                   const Monitor& monitor);

} // namespace core

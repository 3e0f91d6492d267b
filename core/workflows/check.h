#pragma once

// Looking without changing. The headers below are the views of a checkup that the faces show.

#include "core/cudnn/other_machine.h"
#include "core/diagnosis/compiler/build.h"
#include "core/diagnosis/driver/driver.h"
#include "core/diagnosis/programs/needs.h"
#include "core/diagnosis/search_path/search_order.h"
#include "core/model/plan.h"
#include "core/planning/build_settings.h"
#include "core/scan/programs.h"
#include "core/scan/scan.h"
#include "core/scan/trace/tracing.h"
#include "core/views/copy_rows.h"
#include "core/views/library_rows.h"
#include "core/views/program_rows.h"
#include "core/views/verdict.h"

namespace core {

/// One scan, and what is wrong in it.
struct Checkup {
    std::shared_ptr<const Machine> machine;
    Findings findings;
    bool isConfirmed = false; ///< The asked environment was imported, and that went well.

    QString verdict() const { return verdictOn(*machine, findings); }
    /// Nothing is wrong, nothing was left unjudged, and what is in focus can use a GPU.
    bool isHealthy() const;
    /// The one thing to do about the findings; nothing if none can be cured.
    std::optional<action::StartWorkflow> nextWorkflow() const;
};

/// A scan, and a real import of an environment in focus whose prediction has been wrong.
Expected<Machine> scanForDiagnosis(const ScanOptions& options);
Expected<Checkup> check(const ScanOptions& options);
/// Runs a command again, in a new terminal's environment if a start-up file was edited, and judges that trace.
Expected<Checkup> traceAgain(const Checkup& after, ScanOptions options, std::optional<std::chrono::seconds> limit,
                             const Monitor& monitor);
/// After a start-up file was edited it judges a new terminal, since the caller's own cannot have changed. An
/// environment that was asked about is imported for real.
Expected<Checkup> checkAfter(const Plan& plan, ScanOptions options);

} // namespace core

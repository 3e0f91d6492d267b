#include "core/gpu/conclusion.h"

#include "core/diagnosis/diagnosis.h"
#include "core/diagnosis/driver/driver.h"
#include "core/diagnosis/driver/runtime_faults.h"

namespace core {
namespace {

using Status = Measurement::Status;

/// It sends the user to `check` only if that has something to say.
Advice adviceOnFailure(ProbeEnd end, const Machine& machine) {
    const Findings findings = diagnose(machine);
    const bool checkLoadsItToo = end == ProbeEnd::LoadFailed && machine.focus() == nullptr;
    if (checkLoadsItToo || hasErrors(findings) || hasCurable(findings))
        return adviseWorkflow({WorkflowName::Check}, Text::tr("Check the installation: Repair may know the cause."));
    // What was only a doubt is now the likeliest cause.
    if (std::ranges::count(findings, &kinds::driverTooOld, &Finding::kind) > 0)
        return prefaced(Text::tr("One report says that this cuDNN needs a newer driver."), adviseNewerDriver(machine));
    return adviseCommand(machine.platform.jetPack ? "sudo dmesg" : "nvidia-smi",
                         Text::tr("Its files look right, so see whether the driver reports a fault. If "
                                  "not, try another release of cuDNN."));
}

Advice nextStepAfter(ProbeEnd end, const Machine& machine) {
    if (machine.platform.jetPack && end == ProbeEnd::GpuFull)
        return adviseCommand("free -h",
                             Text::tr("That is no fault of cuDNN's. This GPU shares the machine's memory, so close "
                                      "other programs and try again."));
    switch (end) {
    case ProbeEnd::NoDevice:
        return Text::tr("Check the GPU's number, and CUDA_VISIBLE_DEVICES.");
    case ProbeEnd::GpuFull:
    case ProbeEnd::GpuBusy:
        return Text::tr("That is no fault of cuDNN's. nvidia-smi shows what is using it; try again when that has "
                        "finished, or choose another GPU.");
    case ProbeEnd::GpuDamaged:
        return adviseCommand("nvidia-smi -q -d ECC",
                             Text::tr("That is no fault of cuDNN's. Restart the machine; if the errors come back, "
                                      "the card needs repair."));
    case ProbeEnd::GpuRefused:
        return adviseCommand("nvidia-smi -q -d COMPUTE",
                             Text::tr("That is no fault of cuDNN's. See whether its compute mode is \"Prohibited\"; "
                                      "if not, restart the machine."));
    case ProbeEnd::Done:
    case ProbeEnd::Cancelled:
    case ProbeEnd::OldRelease:
        return {};
    default:
        if (!machine.namedPrefix.empty())
            return adviseWorkflow(
                {.name = WorkflowName::Install, .prefix = machine.namedPrefix},
                Text::tr("Install into that folder again, which replaces what is missing or damaged."));
        return adviceOnFailure(end, machine);
    }
}

std::vector<Path> cudnnFoldersIn(const std::vector<Path>& mapped) {
    std::vector<Path> folders;
    for (const Path& file : mapped)
        if (LibraryName::parse(file.filename().native())) // Not a framework's own renamed libcudnn.
            appendOnce(folders, file.parent_path());
    return folders;
}

QStringList notesOn(const ProbeReport& report, const std::vector<Measurement>& measurements) {
    const auto any = [&](auto isMeant) { return std::ranges::any_of(measurements, isMeant); };
    QStringList notes;
    for (const QString& name : report.absent)
        notes << phrase(Text::tr("%1 could not be loaded, so what depends on it was not tested."), name);
    if (report.operationsLeftOut.contains(probe::nameOf(probe::Operation::Fusion)))
        notes << Text::tr("Fused kernels were not tested, since that takes cuDNN 9 and a GPU newer than Volta.");
    if (report.operationsLeftOut.contains(probe::nameOf(probe::Operation::Attention)))
        notes << Text::tr("Attention was not tested, since that takes cuDNN 9.13.1 and an Ampere or newer GPU.");
    if (report.otherLoadPercent > busyPercent)
        notes << phrase(
            Text::tr("Another program was keeping the GPU %1% busy, so speeds are lower than it can reach."),
            *report.otherLoadPercent);
    if (any([](const Measurement& one) { return one.status == Status::Skipped; }))
        notes << Text::tr("cuDNN had no kernel for the cases marked \"not supported\", so those were not tested.");
    if (any([](const Measurement& one) { return one.status == Status::NoMemory; }))
        notes << Text::tr("Some layers did not fit in the GPU's free memory.");
    if (any([](const Measurement& one) { return one.status == Status::Passed && one.rejected > 0; }))
        notes << Text::tr("In some cases the first kernel that cuDNN chose failed or gave a wrong result, and a later "
                          "one was right. A framework may take the first.");
    if (any(std::mem_fn(&Measurement::isLaunchBound)))
        notes << Text::tr("Where a speed is marked \"limited by the CPU\", the GPU was waiting for work, and is "
                          "faster than that.");
    if (any(std::mem_fn(&Measurement::wasThrottled)))
        notes << Text::tr("The GPU had to slow itself down. Check its cooling and its power supply.");
    return notes;
}

void blame(GpuRun& run, const Finding& finding) {
    run.findings.push_back(RunFinding::of(finding));
    run.problem = finding.summary;
    run.nextStep = finding.systemChange() != nullptr ? adviseWorkflow({WorkflowName::Repair}) : finding.advice;
}

void addFindings(GpuRun& run, const ProbeReport& report, const Machine& machine) {
    for (const ProbeFault& fault : report.faults) {
        const Finding finding = findingOf(fault, report.cudaMajor, machine);
        if (finding.isError()) {
            blame(run, finding);
        } else {
            run.findings.push_back(RunFinding::of(finding));
            run.notes << finding.summary + " " + Text::tr("cuDNN found another way here, but may not always.");
        }
    }
}

/// However a driver fails to start, even by a hang or a crash, it has not met cuDNN yet.
bool stoppedAtSickDriver(const ProbeReport& report, const Driver& driver) {
    const bool endedOtherwise = report.end == ProbeEnd::Done || report.end == ProbeEnd::Cancelled ||
                                report.end == ProbeEnd::OldRelease || report.end == ProbeEnd::StubDriver;
    const bool gotNoGpu = report.loaded && report.gpus.empty();
    return !driver.present && gotNoGpu && !endedOtherwise && report.faults.empty();
}

bool broke(const ProbeReport& report) {
    return report.end == ProbeEnd::GpuFailed || report.end == ProbeEnd::Crashed || report.end == ProbeEnd::TimedOut;
}

/// On a GPU, each result of the graph API shows that a plan was made.
GpuOutcome planningOnGpu(const GpuRun& run, const ProbeReport& report) {
    const auto stopsPlanning = [](const ProbeFault& fault) {
        using enum probe::InstallFault;
        return fault.endedTheRun && (fault.cause == NoEngine || fault.cause == MixedParts);
    };
    if (run.cudnn < Version{9} || !run.loaded)
        return GpuOutcome::Unavailable;
    if (std::ranges::any_of(report.faults, stopsPlanning))
        return GpuOutcome::Failed;
    return run.finished ? GpuOutcome::Passed : GpuOutcome::Unavailable;
}

} // namespace

GpuRun runSoFar(const ProbeReport& report, GpuRun run) {
    run.loaded = report.loaded;
    run.cudnn = report.version;
    run.cudaMajor = report.cudaMajor;
    run.mapped = report.mapped;
    run.gpu = report.gpus.empty() ? std::nullopt : std::optional(report.gpus.front());
    run.planned = report.plannedResults;
    run.otherLoadPercent = report.otherLoadPercent;
    for (const QJsonObject& result : report.results)
        run.measurements.push_back(Measurement::fromJson(result));
    run.notes << notesOn(report, run.measurements);
    return run;
}

void conclude(GpuRun& run, const ProbeReport& report, const Machine& machine) {
    const bool wrong =
        std::ranges::any_of(run.measurements, [](const Measurement& one) { return one.status == Status::Wrong; });
    const bool driverIsAtFault = stoppedAtSickDriver(report, machine.driver);
    run.finished = report.end == ProbeEnd::Done || (wrong && std::ssize(run.measurements) == run.planned);
    run.outcome = GpuOutcome::Unavailable;
    if (report.end == ProbeEnd::Done)
        run.outcome = GpuOutcome::Passed;
    else if (report.loaded && (wrong || broke(report)) && !driverIsAtFault)
        run.outcome = GpuOutcome::Failed;
    run.plan = planningOnGpu(run, report);

    run.problem = wrong && run.finished ? Text::tr("Its results differ from the CPU's.") : describeEnd(report);
    run.nextStep = wrong ? Text::tr("Do not trust training on this setup. Run a deep check of the files; if they are "
                                    "intact, suspect the driver or the card.")
                         : nextStepAfter(report.end, machine);
    if (driverIsAtFault)
        blame(run, whyDriverFails(machine));
    addFindings(run, report, machine);
    // cuDNN's own version checks pass for many such mixtures. An environment's have been judged, by their releases.
    const bool isJudged = !run.frameworks.empty();
    if (const auto folders = cudnnFoldersIn(run.mapped); folders.size() > 1 && !isJudged) {
        run.loaded = false;
        run.outcome = run.outcome == GpuOutcome::Passed ? GpuOutcome::Failed : run.outcome;
        run.problem = phrase(Text::tr("One process gets parts of cuDNN from several folders: %1."), joined(folders));
        run.nextStep = nextStepAfter(ProbeEnd::LoadFailed, machine);
    }
}

void concludePlanning(GpuRun& run, const ProbeReport& report, const Machine& machine) {
    run.describedGpu = report.describedGpu;
    if (report.end == ProbeEnd::Done) {
        run.plan = GpuOutcome::Passed;
        run.notes << phrase(Text::tr("cuDNN prepared %1 computations as if there were an %2. Nothing was executed."),
                            report.plansMade, report.describedGpu);
    } else if (report.end == ProbeEnd::OldRelease) {
        run.notes << Text::tr("This release cannot plan for a described GPU, so its engines were not tried.");
    } else if (broke(report) || report.end == ProbeEnd::LoadFailed) {
        run.plan = GpuOutcome::Failed;
        // Why there is no GPU now matters less than this.
        run.notes << run.problem << Text::tr("Nothing was executed.");
        run.problem = describeEnd(report);
        run.nextStep = Text::tr("Check the installation. If that finds nothing, its engines may be of another release: "
                                "install this cuDNN again.");
    }
    addFindings(run, report, machine);
}

} // namespace core

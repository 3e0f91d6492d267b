#include "core/gpu/program_run.h"

#include "core/scan/real_load.h"

namespace core {
namespace {

/// A driver that is too old shows on the GPU, and not in loading.
Expected<> requireNoError(const Findings& findings, const Program& program, GpuRun& run) {
    const Finding* error = findIf(findings, [](const Finding& one) {
        return one.isError() && (!one.program.empty() || !one.kind->reachesEveryProgram);
    });
    if (error == nullptr)
        return {};
    run.findings.push_back(RunFinding::of(*error));
    return refuse(error->summary, error->isCurable() ? adviseWorkflow(program.repair()) : error->advice);
}

QString failureOf(const Confirmation& test) {
    if (test.devices && test.devices->isEmpty())
        return phrase(Text::tr("%1 sees no GPU."), test.title);
    if (test.convolvesRightly == false)
        return phrase(Text::tr("A convolution in %1 differs from the CPU's."), test.title);
    return test.problem;
}

void convolveInFrameworks(const Machine& machine, const GpuRequest& request, GpuRun& run, const Monitor& monitor) {
    const Program& program = *machine.focus();
    run.frameworks.clear();
    for (const Need& need : program.needs) {
        if (!need.isImported())
            continue;
        const Confirmation& test = run.frameworks.emplace_back(
            confirm(machine, program, need, {OwnTest::Depth::Convolve, request.gpu, request.stepLimit}, monitor));
        if (const QString failure = failureOf(test); !failure.isEmpty()) {
            const QString preface =
                run.outcome == GpuOutcome::Passed
                    ? Text::tr("cuDNN itself works on this GPU. A trace shows what else the framework lacks.")
                    : QString();
            run.outcome = monitor.isCancelled() ? GpuOutcome::Unavailable : GpuOutcome::Failed;
            run.problem = failure;
            run.nextStep =
                adviseWorkflow({.name = WorkflowName::Check, .command = {program.path, "YOUR_SCRIPT"}}, preface);
            return;
        }
    }
}

} // namespace

Expected<std::optional<ProbeRun>> loadProgram(Machine& machine, const GpuRequest& request, GpuRun& run,
                                              const Monitor& monitor) {
    const Program& program = *machine.focus();
    if (program.needs.empty() && program.preloads.empty())
        return refuse(phrase(Text::tr("%1 does not use cuDNN."), program.location()));
    if (!program.needs.empty())
        run.subject = program.needs.front().title;
    const bool listsDevices = !request.isTimed() && !machine.driver.gpus.empty();
    const OwnTest test{listsDevices ? OwnTest::Depth::ListDevices : OwnTest::Depth::Load, request.gpu,
                       request.stepLimit};
    const Findings findings = diagnoseForReal(machine, test, monitor);
    for (const Need& need : program.needs) {
        if (need.realLoad) {
            run.frameworks.push_back(*need.realLoad);
            run.mapped = need.realLoad->mapped;
        }
    }
    TRY(requireNoError(findings, program, run));
    // While a terminal's settings are unknown, what stopped it is not called an error.
    if (const Confirmation* failed = findIf(run.frameworks, [](const Confirmation& one) { return !one.hasLoaded; }))
        return refuse(failed->problem, findings.empty() ? Advice() : findings.front().advice);

    std::optional<ProbeRun> probe;
    for (const Need& need : program.needs)
        if (!probe && !need.isBystander && need.inTerminal.main)
            probe = probeOn(need, program, machine);
    if (program.needs.empty()) {
        probe = probeIn(machine, machine.judged, {program.ownSite(), program.preloads.back().parent_path()});
        for (const Path& file : program.preloads)
            probe->arguments.insert(probe->arguments.end(), {"--first", file});
        probe->arguments.push_back(program.preloads.back());
    }
    return probe;
}

void testWithoutCudnn(const Machine& machine, const GpuRequest& request, GpuRun& run, const Monitor& monitor) {
    run.loaded = true;
    const Program& program = *machine.focus();
    if (program.needs.front().isForCpu()) {
        run.notes << Text::tr("It is built without CUDA.");
        return;
    }
    const auto seesNoGpu = [](const Confirmation& test) { return test.devices && test.devices->isEmpty(); };
    if (const Confirmation* blind = findIf(run.frameworks, seesNoGpu)) {
        run.problem = failureOf(*blind);
        run.nextStep = Text::tr("Check the GPU's number, and CUDA_VISIBLE_DEVICES.");
        return;
    }
    if (!request.isTimed() && !machine.driver.gpus.empty() && program.isPython())
        convolveInFrameworks(machine, request, run, monitor);
    if (!run.problem.isEmpty())
        return;
    const auto isUnproven = [](const Confirmation& test) { return test.convolvesRightly != true; };
    run.finished = !run.frameworks.empty() && !std::ranges::any_of(run.frameworks, isUnproven);
    if (run.finished)
        run.outcome = GpuOutcome::Passed;
    else
        run.notes << Text::tr("It uses no cuDNN, and this test of the GPU needs one.");
}

void testFrameworks(const Machine& machine, const GpuRequest& request, GpuRun& run, const Monitor& monitor) {
    if (machine.focus()->isPython() && !request.isTimed() && run.outcome == GpuOutcome::Passed)
        convolveInFrameworks(machine, request, run, monitor);
}

} // namespace core

#include "core/gpu/program_run.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/diagnosis/diagnosis.h"

namespace core {
namespace {

/// A driver that is too old shows on the GPU, and not in loading.
Expected<> requireNoError(const Machine& machine) {
    const Findings findings = diagnose(machine);
    const Finding* error = findIf(findings, [](const Finding& one) {
        return one.isError() && (!one.program.empty() || !one.kind->reachesEveryProgram);
    });
    if (error == nullptr)
        return {};
    return refuse(error->summary, error->isCurable() ? adviseWorkflow(machine.focus()->repair()) : error->advice);
}

ProbeRun probeOn(const Need& need, const std::vector<Path>& mapped, const Program& program, const Machine& machine) {
    const Path* mappedMain =
        findIf(mapped, [&](const Path& file) { return file.filename().native().starts_with(need.soname()); });
    const Path main = mappedMain != nullptr ? *mappedMain : need.inTerminal.main->file;
    // The probe has neither the framework's run path nor the .pth file, so it is given what those bring.
    std::vector<Path> files;
    for (const LoadedLibrary& library : need.inTerminal.libraries)
        if (library.name.starts_with("libcublas") || library.name.starts_with("libnvrtc"))
            files.push_back(library.file);
    for (const Path& file : mapped)
        if (isCompilersBuiltins(file.filename().native()))
            appendOnce(files, file);
    for (const Path& file : program.preloads)
        if (const auto name = LibraryName::parse(file.filename().native()); name && name->major() == need.major)
            files.push_back(file);
    std::set<Path> folders = foldersLoadedFor(need, program);
    folders.insert(main.parent_path());
    ProbeRun probe = probeIn(machine, machine.judged, folders);
    if (need.libraryPath != machine.judged.folders())
        probe.environment["LD_LIBRARY_PATH"] = joined(need.libraryPath, ":").toStdString();
    for (const Path& file : files)
        probe.arguments.insert(probe.arguments.end(), {"--first", file});
    probe.arguments.push_back(main);
    return probe;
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
        if (need.isForCpu() || need.isBystander)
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

Expected<std::optional<ProbeRun>> loadProgram(const Machine& machine, const GpuRequest& request, GpuRun& run,
                                              const Monitor& monitor) {
    const Program& program = *machine.focus();
    if (program.needs.empty() && program.preloads.empty())
        return refuse(phrase(Text::tr("%1 does not use cuDNN."), program.location()));
    if (!program.needs.empty())
        run.subject = program.needs.front().title;
    TRY(requireNoError(machine));
    const bool listsDevices = !request.isTimed() && !machine.driver.gpus.empty();
    const OwnTest test{listsDevices ? OwnTest::Depth::ListDevices : OwnTest::Depth::Load, request.gpu,
                       request.stepLimit};

    std::optional<ProbeRun> probe;
    for (const Need& need : program.needs) {
        if (need.isForCpu() || need.isBystander)
            continue;
        Confirmation real{.hasLoaded = true};
        if (program.isPython())
            real = run.frameworks.emplace_back(confirm(machine, program, need, test, monitor));
        run.mapped = real.mapped;
        if (!real.hasLoaded)
            return refuse(real.problem, adviseWorkflow(program.repair()));
        if (!probe && need.inTerminal.main)
            probe = probeOn(need, real.mapped, program, machine);
    }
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

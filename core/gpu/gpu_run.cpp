#include "core/gpu/gpu_run.h"

#include "core/gpu/conclusion.h"
#include "core/gpu/program_run.h"
#include "core/gpu/test_compile.h"
#include "core/loader/loader_model.h"

namespace core {
namespace {

QString wordsFor(const probe::LayerError& error) {
    using Kind = probe::LayerError::Kind;
    switch (error.kind) {
    case Kind::Syntax:
        return phrase(Text::tr("\"%1\" is not a known size with a whole number."), error.subject);
    case Kind::Missing:
        return phrase(Text::tr("The shape lacks %1."), error.subject);
    case Kind::Groups:
        return Text::tr("Both c and k must be multiples of groups.");
    case Kind::TooLarge:
        return Text::tr("A tensor of that shape has more elements than cuDNN can count.");
    default:
        return Text::tr("The filter is larger than the padded image.");
    }
}

/// The judged context, with a copy and its toolkit put first.
Context contextFavouring(const Installation& copy, const Machine& machine) {
    Context context = machine.judged;
    const Toolkit* toolkit = machine.toolkitFor(copy);
    for (const Path& first : {toolkit != nullptr ? toolkit->libraries : copy.folder, copy.folder}) {
        context.libraryPath.insert(context.libraryPath.begin(), {SearchFolder::Origin::LibraryPath, first, first});
        std::string& path = context.environment["LD_LIBRARY_PATH"];
        path = first.string().append(path.empty() ? "" : ":").append(path);
    }
    return context;
}

/// How to run the probe so that it loads the machine's copy: the arguments end with the library.
Expected<std::optional<ProbeRun>> probeForMachine(const Machine& machine, const GpuRequest& request, GpuRun& run) {
    const Installation* copy = request.folder ? machine.installationIn(*request.folder, request.major) : machine.main();
    if (copy == nullptr)
        return refuse(Text::tr("No cuDNN was found."),
                      adviseWorkflow({WorkflowName::Install}, Text::tr("Install it first.")));
    const std::string name = machine.nameToLoad(*copy);
    const bool mustFavour =
        request.folder && name == copy->soname() && LoaderModel(machine).folderOf(name, machine.judged) != copy->folder;
    if (mustFavour)
        run.notes << phrase(
            Text::tr(
                "It was tested with %1 first on LD_LIBRARY_PATH, since programs do not pick that copy by themselves."),
            copy->folder);
    ProbeRun probe = probeIn(machine, mustFavour ? contextFavouring(*copy, machine) : machine.judged);
    probe.arguments = {name};
    return probe;
}

/// `probe`'s arguments end with the library, and the task goes before that.
ProbeRun withTask(ProbeRun probe, const std::string& task, const std::vector<std::string>& options) {
    probe.arguments.insert(probe.arguments.end() - 1, task);
    append(probe.arguments, options);
    return probe;
}

ProbeRun gpuTest(const ProbeRun& loader, const GpuRequest& request) {
    constexpr std::array tasks{"verify", "basic", "quick", "bench"};
    std::vector<std::string> options{"--gpu", std::to_string(request.gpu)};
    for (const probe::Layer& layer : request.layers)
        options.insert(options.end(), {"--shape", layer.shape() + ",name=" + layer.name});
    return withTask(loader, tasks.at(static_cast<size_t>(request.kind)), options);
}

/// A process of its own, with the GPUs hidden, since cuDNN would otherwise try the one that has just refused.
ProbeRun planningTest(const ProbeRun& loader, const Driver& driver) {
    std::vector<std::string> options;
    // NVRTC is still tried for the real card, where the driver could name one.
    if (const Gpu* newest = newestOf(driver.knownGpus()))
        options = {"--capability", std::to_string(newest->capability.major() * 10 + newest->capability.minor())};
    ProbeRun probe = withTask(loader, "plan", options);
    probe.environment["CUDA_VISIBLE_DEVICES"] = "";
    return probe;
}

bool canPlanInstead(const GpuRun& run, const ProbeReport& report) {
    // cuDNN loads the driver even to plan, and would be blamed if that hung or crashed again.
    const bool driverIsHarmless = report.end != ProbeEnd::TimedOut && report.end != ProbeEnd::Crashed;
    // An engine of 9.27 and 9.28 links to the driver, and without that engine cuDNN plans nothing.
    const bool lacksEngine =
        std::ranges::any_of(report.absent, [](const QString& name) { return name.startsWith("libcudnn"); });
    return run.outcome == GpuOutcome::Unavailable && run.loaded && run.cudnn >= Version{9} && driverIsHarmless &&
           !lacksEngine;
}

QString activityOf(const ProbeReport& report) {
    const QString step = report.step.left(1).toUpper() + report.step.mid(1);
    //: %1 is what is being done, and %2 a number of seconds.
    return report.secondsLeft > 0 ? phrase(Text::tr("%1 (about %2 s left)"), step, *report.secondsLeft) : step;
}

} // namespace

GpuRun runOnGpu(Machine machine, const GpuRequest& request, const Monitor& monitor) {
    if (const std::shared_ptr<const Driver> own = machine.driver.own)
        machine.driver = *own;
    GpuRun start{QDateTime::currentDateTime()};
    start.driver = machine.driver.version;
    if (machine.focus() != nullptr)
        start.environment = machine.focus()->location();
    const Expected<std::optional<ProbeRun>> prepared = machine.focus() != nullptr
                                                           ? loadProgram(machine, request, start, monitor)
                                                           : probeForMachine(machine, request, start);
    if (!prepared) {
        start.problem = prepared.error().cause;
        start.nextStep = prepared.error().nextStep;
        return start;
    }
    if (!*prepared) {
        testWithoutCudnn(machine, request, start, monitor);
        return start;
    }
    ProbeRun loader = **prepared;
    loader.stepLimit = request.stepLimit;
    ProbeRun probe = gpuTest(loader, request);
    probe.onUpdate = [&](const ProbeReport& report) {
        monitor.report({activityOf(report)});
        request.onUpdate(runSoFar(report, start));
    };
    const ProbeReport report = runProbe(probe, monitor);
    GpuRun run = runSoFar(report, start);
    conclude(run, report, machine);

    if (request.kind == GpuRequest::Kind::Verify && canPlanInstead(run, report) && !monitor.isCancelled()) {
        monitor.report({Text::tr("Planning without a GPU")});
        concludePlanning(run, runProbe(planningTest(loader, machine.driver), monitor), machine);
    }
    if (machine.focus() != nullptr)
        testFrameworks(machine, request, run, monitor);
    if ((request.compiles || request.kind == GpuRequest::Kind::Verify) && run.loaded && !monitor.isCancelled())
        testCompiling(machine, request, run, monitor);
    return run;
}

QString GpuRun::verdict() const {
    QString title = cudnn ? phrase("cuDNN %1", *cudnn) : "cuDNN";
    if (!subject.isEmpty())
        //: %1 is a framework, and %2 a release of cuDNN.
        title = cudnn ? phrase(Text::tr("%1 with %2"), subject, title) : subject;
    if (!loaded)
        return phrase(Text::tr("%1 does not load."), title);
    if (failedToCompile() && outcome != GpuOutcome::Failed)
        return phrase(Text::tr("%1 loads, but its compiler cannot build against it."), title);
    if (outcome == GpuOutcome::Passed)
        return phrase(Text::tr("%1 works on the %2: its convolutions match the CPU's."), title,
                      gpu ? gpu->name : "GPU");
    if (outcome == GpuOutcome::Failed)
        return phrase(Text::tr("%1 loads, but fails on the GPU."), title);
    if (plan == GpuOutcome::Failed)
        return phrase(Text::tr("%1 loads, but cannot prepare its work, so it would fail on a GPU."), title);
    if (plan == GpuOutcome::Passed && measurements.empty())
        return phrase(Text::tr("The files of %1 load, and it plans its work. The GPU was not tested."), title);
    return phrase(measurements.empty() ? Text::tr("The files of %1 load. The GPU was not tested.")
                                       : Text::tr("The files of %1 load. The GPU test did not finish."),
                  title);
}

std::optional<double> GpuRun::worstError() const {
    std::optional<double> worst;
    for (const Measurement& one : measurements)
        worst = std::max(worst, one.error);
    return worst;
}

QString titleOf(Precision precision) {
    return QString(probe::nameOf(precision)).toUpper();
}

QString titleOf(Pass pass) {
    if (pass == Pass::Forward)
        return Text::tr("Forward");
    return pass == Pass::BackwardData ? Text::tr("Backward data") : Text::tr("Backward filter");
}

Expected<> addLayer(std::vector<probe::Layer>& layers, const QString& text) {
    probe::LayerError error;
    if (auto layer = probe::parseLayer(text.toStdString(), error)) {
        if (std::ranges::any_of(layers, [&](const probe::Layer& other) { return other.name == layer->name; }))
            layer->name += " #" + std::to_string(layers.size() + 1);
        layers.push_back(*layer);
        return {};
    }
    return refuse(wordsFor(error),
                  Text::tr("Write it like c=64,h=56,k=128. You may add n, w, r, s, stride, pad, groups and name.") +
                      " " + Text::tr("Attention is written like heads=16,tokens=2048."));
}

} // namespace core

#include "core/gpu/gpu_run.h"

#include "core/faults/driver.h"
#include "core/gpu/program_run.h"
#include "core/loader/loader_model.h"

namespace core {
namespace {

Advice nextStepAfter(ProbeEnd end, const Machine& machine) {
    switch (end) {
    case ProbeEnd::NoDriver:
        return driverAdvice(machine);
    case ProbeEnd::NoDevice:
        return Text::tr("Check the GPU's number, and CUDA_VISIBLE_DEVICES.");
    case ProbeEnd::GpuFull:
    case ProbeEnd::GpuBusy:
        return Text::tr("That is no fault of cuDNN's. nvidia-smi shows what is using it; try again when that has "
                        "finished, or choose another GPU.");
    case ProbeEnd::Done:
    case ProbeEnd::Cancelled:
    case ProbeEnd::OldRelease:
        return {};
    default:
        return Text::tr("Check the installation: Repair may know the cause.");
    }
}

std::vector<Path> cudnnFoldersIn(const std::vector<Path>& mapped) {
    std::vector<Path> folders;
    for (const Path& file : mapped)
        if (LibraryName::parse(file.filename().native())) // Not a framework's own renamed libcudnn.
            appendOnce(folders, file.parent_path());
    return folders;
}

GpuRun runSoFar(const ProbeReport& report, GpuRun run) {
    run.loaded = report.loaded;
    run.cudnn = report.version;
    run.cudaMajor = report.cudaMajor;
    run.mapped = report.mapped;
    run.gpu = report.gpus.empty() ? std::nullopt : std::optional(report.gpus.front());
    run.planned = report.plannedResults;
    for (const QJsonObject& result : report.results)
        run.measurements.push_back(Measurement::fromJson(result));
    for (const QString& name : report.absent)
        run.notes << phrase(Text::tr("%1 could not be loaded, so what depends on it was not tested."), name);
    if (report.otherLoadPercent > 20)
        run.notes << phrase(
            Text::tr("Another program was keeping the GPU %1% busy, so speeds are lower than it can reach."),
            *report.otherLoadPercent);
    if (anyOf(run.measurements, [](const Measurement& one) { return one.status == Measurement::Status::NoMemory; }))
        run.notes << Text::tr("Some layers did not fit in the GPU's free memory.");
    if (anyOf(run.measurements,
              [](const Measurement& one) { return one.throttling == "thermal" || one.throttling == "hardware"; }))
        run.notes << Text::tr("The GPU slowed itself down to stay cool or within its power supply. Check its cooling.");
    return run;
}

void conclude(GpuRun& run, const ProbeReport& report, const Machine& machine) {
    const bool wrong =
        anyOf(run.measurements, [](const Measurement& one) { return one.status == Measurement::Status::Wrong; });
    const bool broke =
        report.end == ProbeEnd::GpuFailed || report.end == ProbeEnd::Crashed || report.end == ProbeEnd::TimedOut;
    run.finished = report.end == ProbeEnd::Done || (wrong && std::ssize(run.measurements) == run.planned);
    run.outcome = GpuOutcome::Unavailable;
    if (report.end == ProbeEnd::Done)
        run.outcome = GpuOutcome::Passed;
    else if (report.loaded && (wrong || broke))
        run.outcome = GpuOutcome::Failed;
    run.problem = wrong && run.finished ? Text::tr("Its results differ from the CPU's.") : describeEnd(report);
    run.nextStep = wrong ? Text::tr("Do not trust training on this setup. Run a deep check of the files; if they are "
                                    "intact, suspect the driver or the card.")
                         : nextStepAfter(report.end, machine);
    // cuDNN's own version checks pass for many such mixtures.
    if (const auto folders = cudnnFoldersIn(run.mapped); folders.size() > 1) {
        run.loaded = false;
        run.outcome = run.outcome == GpuOutcome::Passed ? GpuOutcome::Failed : run.outcome;
        run.problem = phrase(Text::tr("One process gets parts of cuDNN from several folders: %1."), joined(folders));
        run.nextStep = nextStepAfter(ProbeEnd::LoadFailed, machine);
    }
}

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

/// The judged context, with a folder and its toolkit put first.
Context contextFavouring(const Path& folder, const Machine& machine) {
    Context context = machine.judged;
    for (const Path& first : {machine.selected() != nullptr ? machine.selected()->libraries : folder, folder}) {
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
        return refuse(Text::tr("No cuDNN was found."), Text::tr("Install it first."));
    const std::string name = machine.nameToLoad(*copy);
    const bool mustFavour =
        request.folder && name == copy->soname() && LoaderModel(machine).folderOf(name, machine.judged) != copy->folder;
    if (mustFavour)
        run.notes << phrase(
            Text::tr(
                "It was tested with %1 first on LD_LIBRARY_PATH, since the loader does not pick that copy by itself."),
            copy->folder);
    ProbeRun probe = probeIn(machine, mustFavour ? contextFavouring(copy->folder, machine) : machine.judged);
    probe.arguments = {name};
    return probe;
}

} // namespace

GpuRun runOnGpu(const Machine& machine, const GpuRequest& request, const Monitor& monitor) {
    GpuRun start{QDateTime::currentDateTime()};
    start.driver = machine.driver.version;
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
    ProbeRun probe = **prepared;
    probe.arguments.insert(probe.arguments.end() - 1,
                           std::array{"verify", "quick", "bench"}.at(static_cast<size_t>(request.kind)));
    probe.arguments.insert(probe.arguments.end(), {"--gpu", std::to_string(request.gpu)});
    for (const probe::Layer& layer : request.layers)
        probe.arguments.insert(probe.arguments.end(), {"--shape", layer.shape() + ",name=" + layer.name});
    probe.stepLimit = request.stepLimit;
    probe.onUpdate = [&](const ProbeReport& report) {
        monitor.report({report.step.left(1).toUpper() + report.step.mid(1)});
        request.onUpdate(runSoFar(report, start));
    };
    const ProbeReport report = runProbe(probe, monitor);
    GpuRun run = runSoFar(report, start);
    conclude(run, report, machine);
    if (machine.focus() != nullptr)
        testFrameworks(machine, request, run, monitor);
    return run;
}

std::vector<Gpu> selectableGpus(const Machine& machine) {
    ProbeRun probe = probeIn(machine, machine.judged);
    probe.arguments = {"devices"};
    probe.stepLimit = std::chrono::seconds(30);
    return runProbe(probe).gpus;
}

QString GpuRun::verdict() const {
    QString title = cudnn ? phrase("cuDNN %1", *cudnn) : "cuDNN";
    if (!subject.isEmpty())
        //: %1 is a framework, and %2 a release of cuDNN.
        title = cudnn ? phrase(Text::tr("%1 with %2"), subject, title) : subject;
    if (!loaded)
        return phrase(Text::tr("%1 does not load."), title);
    if (outcome == GpuOutcome::Passed)
        return phrase(Text::tr("%1 works on the %2: its convolutions match the CPU's."), title,
                      gpu ? gpu->name : "GPU");
    if (outcome == GpuOutcome::Failed)
        return phrase(Text::tr("%1 loads, but fails on the GPU."), title);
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
        if (anyOf(layers, [&](const probe::Layer& other) { return other.name == layer->name; }))
            layer->name += " #" + std::to_string(layers.size() + 1);
        layers.push_back(*layer);
        return {};
    }
    return refuse(wordsFor(error),
                  Text::tr("Write it like c=64,h=56,k=128. You may add n, w, r, s, stride, pad, groups and name."));
}

} // namespace core

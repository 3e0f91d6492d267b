#include "core/scan/probe_client.h"

#include "core/cudnn/copies.h"
#include "core/cudnn/parts.h"
#include "core/scan/disk_reader.h"
#include "core/system/caller.h"

#include <QDeadlineTimer>
#include <QJsonDocument>

#include <cstring>

namespace core {
namespace {

QString stepText(const QString& step, const QString& subject) {
    if (step == "load")
        return phrase(Text::tr("loading %1"), subject);
    if (step == "convolution")
        return phrase(Text::tr("running %1"), subject);
    if (step == "descriptors")
        return Text::tr("describing the convolutions to cuDNN");
    return step == "driver" ? Text::tr("starting the driver") : Text::tr("starting cuDNN on the GPU");
}

ProbeEnd endNamed(const QString& kind, bool loaded) {
    static const std::map<QString, ProbeEnd> ends{
        {"no-driver", ProbeEnd::NoDriver}, {"stub-driver", ProbeEnd::StubDriver},
        {"no-device", ProbeEnd::NoDevice}, {"memory", ProbeEnd::GpuFull},
        {"busy", ProbeEnd::GpuBusy},       {"old-release", ProbeEnd::OldRelease}};
    const auto found = ends.find(kind);
    return found != ends.end() ? found->second : loaded ? ProbeEnd::GpuFailed : ProbeEnd::LoadFailed;
}

/// Returns whether the event was the probe's last word.
bool absorb(QJsonObject event, ProbeReport& report) {
    const QString name = event.take("event").toString();
    const auto positive = [&](const char* key) {
        return event[key].toInt() > 0 ? std::optional(event[key].toInt()) : std::nullopt;
    };
    if (name == "step") {
        report.step = stepText(event["step"].toString(), event["subject"].toString());
    } else if (name == "library") {
        report.version = Version::parse(event["version"].toString());
        report.cudaMajor = positive("cuda_major");
    } else if (name == "mapped") {
        report.mapped.emplace_back(event["path"].toString().toStdString());
    } else if (name == "absent") {
        report.absent << event["name"].toString();
    } else if (name == "loaded") {
        report.loaded = true;
    } else if (name == "driver") {
        report.driverVersion = Version::parse(event["version"].toString());
        report.driverCudaMajor = positive("cuda_major");
    } else if (name == "device") {
        report.gpus.push_back({event["index"].toInt(), event["name"].toString(),
                               Version::parse(event["capability"].toString()).value_or(Version()),
                               event["multiprocessors"].toInt(), static_cast<int>(event["clock_mhz"].toDouble())});
    } else if (name == "load") {
        report.otherLoadPercent = event["percent"].toInt();
    } else if (name == "planned") {
        report.plannedResults = event["results"].toInt();
    } else if (name == "result") {
        report.results.push_back(event);
    } else if (name == "failure") {
        report.end = endNamed(event["kind"].toString(), report.loaded);
        report.detail = event["detail"].toString();
    }
    return name == "failure" || name == "done";
}

/// Whether anyone but root could have put a library there.
bool othersCanWrite(const Path& folder) {
    Disk disk;
    const Path real = DiskReader(disk).readFolder(folder);
    const auto isOpen = [](const FileFacts& file) { return !file.onlyRootWrites; };
    for (const Library& library : librariesIn(disk, real).libraries)
        if (!library.dangles() && anyOf(disk.foldersDownTo(library.real), isOpen))
            return true;
    return anyOf(disk.foldersDownTo(real), isOpen);
}

std::set<Path> foldersSearched(const Machine& machine, const Context& context) {
    std::set<Path> folders;
    for (const SearchFolder& folder : context.libraryPath) {
        // An empty or relative entry depends on the working directory.
        std::error_code ignored;
        folders.insert(Path(folder.written).is_absolute() ? folder.real : fs::current_path(ignored) / folder.written);
    }
    for (const auto& [name, file] : machine.loader.cache)
        if (isLibraryOfInterest(name))
            folders.insert(machine.disk.real(file.parent_path()));
    for (const SearchFolder& folder : machine.loader.defaults)
        folders.insert(folder.real);
    return folders;
}

} // namespace

ProbeRun probeIn(const Machine& machine, const Context& context, const std::set<Path>& alsoFrom) {
    ProbeRun run{.environment = context.environment};
    if (!isRealRoot() || !(anyOf(alsoFrom, othersCanWrite) || anyOf(foldersSearched(machine, context), othersCanWrite)))
        return run;
    run.runAs = nobody;
    // The owner of a folder in a closed home is the only other one who can read it.
    for (const Path& folder : alsoFrom)
        if (const FileFacts facts = currentFactsOf(folder); facts.user != 0)
            run.runAs = installer::Identity{facts.user, facts.group};
    return run;
}

std::set<Path> foldersLoadedFor(const Need& need, const Program& program) {
    std::set<Path> folders(need.libraryPath.begin(), need.libraryPath.end());
    if (program.isPython())
        folders.insert(program.ownSite());
    for (const LoadedLibrary& library : need.inTerminal.libraries)
        folders.insert(library.file.parent_path());
    return folders;
}

ProbeReport runProbe(const ProbeRun& run, const Monitor& monitor) {
    installer::Command command{run.arguments, run.environment, run.runAs, run.inputFile};
    command.arguments.insert(command.arguments.begin(), siblingProgram("cudnn-setup-probe"));
    ProbeReport report;
    auto child = installer::Child::start(command);
    if (!child) {
        report.end = ProbeEnd::NotStarted;
        report.detail = explain(child.error()).cause;
        return report;
    }
    QDeadlineTimer deadline(run.stepLimit);
    for (bool running = true; running;) {
        running = child->pump();
        while (const auto line = child->takeLine()) {
            if (absorb(QJsonDocument::fromJson(QString::fromStdString(*line).toUtf8()).object(), report))
                return report;
            deadline = QDeadlineTimer(run.stepLimit);
            run.onUpdate(report);
        }
        if (monitor.isCancelled() || (running && deadline.hasExpired())) {
            report.end = monitor.isCancelled() ? ProbeEnd::Cancelled : ProbeEnd::TimedOut;
            return report;
        }
    }
    const installer::Ending ending = child->ending();
    const QString how =
        ending.signal != 0 ? strsignal(ending.signal) : phrase(Text::tr("exit status %1"), ending.status);
    report.end = report.step.isEmpty() ? ProbeEnd::NotStarted : ProbeEnd::Crashed;
    report.detail = (how + ". " + toText(child->errors()).simplified().right(600)).trimmed();
    return report;
}

} // namespace core

#include "core/scan/probe_client.h"

#include "core/cudnn/copies.h"
#include "core/cudnn/parts.h"
#include "core/scan/disk_reader.h"
#include "core/scan/probe_events.h"
#include "core/system/caller.h"

#include <QDeadlineTimer>
#include <QJsonDocument>

#include <cstring>

namespace core {
namespace {

/// Whether anyone but root could have put a library there.
bool othersCanWrite(const Path& folder) {
    Disk disk;
    const Path real = DiskReader(disk).readFolder(folder);
    const auto isOpen = [](const FileFacts& file) { return !file.onlyRootWrites; };
    for (const Library& library : librariesIn(disk, real).libraries)
        if (!library.dangles() && std::ranges::any_of(disk.foldersDownTo(library.real), isOpen))
            return true;
    return std::ranges::any_of(disk.foldersDownTo(real), isOpen);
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
    if (!isRealRoot() || !(std::ranges::any_of(alsoFrom, othersCanWrite) ||
                           std::ranges::any_of(foldersSearched(machine, context), othersCanWrite)))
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
            if (absorbEvent(QJsonDocument::fromJson(QString::fromStdString(*line).toUtf8()).object(), report))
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

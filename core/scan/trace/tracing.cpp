#include "core/scan/trace/tracing.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/scan/programs.h"
#include "core/scan/trace/trace_file.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/os/process.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>

#include <fstream>
#include <thread>

#include <unistd.h>

namespace core {
namespace {

using namespace std::chrono_literals;

/// A script's ls and sed are not.
bool isOfInterest(const TracedProcess& process) {
    return std::ranges::any_of(process.requests, [](const TracedRequest& request) {
        const std::string name = Path(request.name).filename();
        return request.file.empty() || isCudnnName(name) || cudaLibraryNamed(name) != nullptr ||
               name.starts_with("libcuda.so") || request.name.find("-packages/") != std::string::npos;
    });
}

/// The loader writes one file for each process, named trace.NUMBER. One that has ended has no program any more.
std::set<Path> filesOfRunning(const Path& folder) {
    std::set<Path> running;
    for (const Path& file : entriesNamed(folder))
        if (isFile("/proc/" + file.extension().string().substr(1) + "/exe"))
            running.insert(file);
    return running;
}

void collect(const Path& file, Trace& trace, bool wasStillRunning) {
    std::ifstream lines(file);
    std::vector<TracedProcess> processes = readTraceFile(lines);
    if (!processes.empty())
        processes.back().wasStillRunning = wasStillRunning;
    for (const TracedProcess& process : processes)
        if (isOfInterest(process))
            appendOnce(trace.processes, process);
    unlink(file.c_str());
}

/// A day-long job may start a million short programs.
void collectEnded(const Path& folder, Trace& trace) {
    constexpr size_t fewFiles = 200;
    const std::vector<Path> files = entriesNamed(folder);
    if (files.size() > fewFiles)
        for (const Path& file : files)
            if (!isFolder("/proc/" + file.extension().string().substr(1)))
                collect(file, trace, false);
}

Expected<std::vector<std::string>> wordsToStart(const Path& file, const std::vector<std::string>& words) {
    if (file.empty())
        return refuse(phrase(Text::tr("%1 does not exist."), words.front()),
                      Text::tr("Check the name and the folder."));
    if (access(file.c_str(), X_OK) != 0)
        return refuse(phrase(Text::tr("%1 is not executable."), file),
                      Text::tr("Put its interpreter in front, such as python or bash."));
    std::vector<std::string> all{siblingProgram("cudnn-setup-probe"), "await", file};
    append(all, words);
    return all;
}

void passOnLines(installer::Child& child, const Monitor& monitor) {
    QStringList lines;
    while (const std::optional<std::string> line = child.takeLine())
        lines << toText(*line);
    if (!lines.isEmpty())
        monitor.log(lines.join('\n'));
}

} // namespace

Expected<Trace> traceCommand(const std::vector<std::string>& words, Environment environment,
                             std::optional<std::chrono::seconds> limit, const Monitor& monitor, TracedOutput output) {
    Trace trace{.words = words,
                .command = commandNamed(words.front(), environment),
                .searchPath = valueIn(environment, "PATH")};
    trace.title = toText(trace.command.filename());
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return refuse(phrase(Text::tr("The trace has no place to go: %1."), scratch.errorString()),
                      Text::tr("Set TMPDIR to a folder that you can write."));
    const Path folder = scratch.path().toStdString();
    environment["LD_DEBUG"] = "libs,files";
    environment["LD_DEBUG_OUTPUT"] = folder / "trace";
    installer::Child child =
        TRY(explained(installer::Child::start({.arguments = TRY(wordsToStart(trace.command, words)),
                                               .environment = environment,
                                               .supervised = false,
                                               .sharesTerminal = output == TracedOutput::ToTerminal,
                                               .mergesErrors = true})));

    const QDeadlineTimer deadline = limit ? QDeadlineTimer(*limit) : QDeadlineTimer(QDeadlineTimer::Forever);
    bool wasStopped = false;
    // Ctrl-C reaches the processes at the same time as us, so it is noted beforehand which of them are running.
    std::set<Path> running;
    for (QDeadlineTimer tidying(500ms); child.pump(); std::this_thread::sleep_for(20ms)) {
        passOnLines(child, monitor);
        if ((monitor.isCancelled() || deadline.hasExpired()) && !std::exchange(wasStopped, true))
            child.askToStop();
        if (tidying.hasExpired() && !wasStopped) {
            running = filesOfRunning(folder);
            collectEnded(folder, trace);
            tidying.setRemainingTime(500ms);
        }
    }
    passOnLines(child, monitor);
    if (!child.output().empty())
        monitor.log(toText(child.output()));
    wasStopped = wasStopped || monitor.isCancelled();
    for (const Path& file : entriesNamed(folder))
        collect(file, trace, wasStopped && running.contains(file));
    trace.status = child.ending().status;
    if (wasStopped)
        trace.ending = Trace::Ending::Stopped;
    else if (!child.ending().succeeded())
        trace.ending = Trace::Ending::Failed;
    return trace;
}

} // namespace core

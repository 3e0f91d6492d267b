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

#include <unistd.h>

namespace core {
namespace {

using namespace std::chrono_literals;

/// A script's ls and sed are not.
bool isOfInterest(const TracedProcess& process) {
    const bool isPython = Path(process.program).filename().native().starts_with("python");
    return isPython || std::ranges::any_of(process.requests, [](const TracedRequest& request) {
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

/// Passes a command's output on, and keeps its end.
class OutputRelay {
public:
    OutputRelay(TracedOutput destination, const Monitor& monitor) : m_destination(destination), m_monitor(monitor) {}

    void add(const std::string& piece) {
        m_kept += piece;
        if (m_kept.size() > 2 * mostKept)
            m_kept.erase(0, m_kept.size() - mostKept);
        if (m_destination == TracedOutput::ToTerminal) {
            std::ignore = installer::writeAll(STDERR_FILENO, piece, "/dev/stderr");
            return;
        }
        m_unfinishedLine += piece;
        if (const size_t end = m_unfinishedLine.rfind('\n'); end != std::string::npos) {
            m_monitor.log(toText(m_unfinishedLine.substr(0, end)));
            m_unfinishedLine.erase(0, end + 1);
        }
    }

    std::string finish() {
        if (!m_unfinishedLine.empty())
            m_monitor.log(toText(m_unfinishedLine));
        return m_kept;
    }

private:
    static constexpr size_t mostKept = 4 << 20;

    TracedOutput m_destination;
    const Monitor& m_monitor;
    std::string m_kept, m_unfinishedLine;
};

} // namespace

Expected<Trace> traceCommand(const std::vector<std::string>& words, Environment environment,
                             std::optional<std::chrono::seconds> limit, const Monitor& monitor, TracedOutput output) {
    Trace trace{.words = words, .command = commandNamed(words.front(), environment), .variables = environment};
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
    OutputRelay relay(output, monitor);
    for (QDeadlineTimer tidying(500ms); child.pump();) {
        relay.add(child.takeOutput());
        if ((monitor.isCancelled() || deadline.hasExpired()) && !std::exchange(wasStopped, true))
            child.askToStop();
        if (tidying.hasExpired() && !wasStopped) {
            running = filesOfRunning(folder);
            collectEnded(folder, trace);
            tidying.setRemainingTime(500ms);
        }
    }
    relay.add(child.takeOutput());
    trace.lastOutput = relay.finish();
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

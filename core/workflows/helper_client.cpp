#include "core/workflows/helper_client.h"

#include "core/system/files.h"
#include "installer/os/process.h"

#include <fcntl.h>
#include <unistd.h>

namespace core {
namespace {

using namespace installer;

/// Why the helper never ran.
enum class NoStart { Dismissed, Denied, NoAgent, Cancelled };

struct Attempt {
    std::optional<Child> helper;
    NoStart why = NoStart::NoAgent;
    QString message;
};

Attempt start(std::vector<std::string> launcher, const Caller& caller, const Monitor& monitor) {
    const bool direct = launcher.empty();
    launcher.push_back(siblingProgram("cudnn-setup-helper"));
    Command command{launcher,
                    {{"PATH", "/usr/sbin:/usr/bin:/sbin:/bin"}},
                    direct ? std::optional(Identity{0, 0}) : std::nullopt,
                    {},
                    false};
    // sudo needs these to ask on the terminal, in the user's language.
    for (const char* variable : {"TERM", "LANG"})
        command.environment[variable] = valueIn(caller.environment, variable);
    if (direct) {
        command.environment["SUDO_UID"] = std::to_string(caller.user);
        command.runAs = caller.user == 0 ? std::nullopt : command.runAs;
    }
    auto child = Child::start(command);
    if (!child)
        return {{}, NoStart::NoAgent, explain(child.error()).cause};
    for (bool running = true; running;) {
        running = child->pump();
        while (const auto line = child->takeLine())
            if (*line == helperGreeting)
                return {*std::move(child)};
        if (monitor.isCancelled()) {
            child->kill();
            return {{}, NoStart::Cancelled};
        }
    }
    // pkexec exits 126 for a dismissed dialog, and 127 for all else.
    const QString message = toText(child->errors()).simplified();
    if (child->ending().status == 126)
        return {.why = NoStart::Dismissed, .message = message};
    return {.why = message.contains("Not authorized") ? NoStart::Denied : NoStart::NoAgent, .message = message};
}

Expected<Child> startAsRoot(const Caller& caller, Prompt prompt, const Monitor& monitor) {
    const Path helper = siblingProgram("cudnn-setup-helper");
    if (!isFile(helper))
        return refuse(phrase(Text::tr("%1 is missing."), helper), Text::tr("Install cuDNN Setup again."));
    std::vector<std::vector<std::string>> launchers;
    if (caller.canBecomeRoot)
        launchers.emplace_back();
    if (const auto pkexec = findSystemTool("pkexec"); pkexec && !caller.canBecomeRoot)
        launchers.push_back({*pkexec, "--disable-internal-agent"});
    if (const auto sudo = findSystemTool("sudo"); sudo && !caller.canBecomeRoot && prompt == Prompt::Terminal)
        launchers.push_back({*sudo, "--"});

    const Advice personal{Text::tr("A personal install needs no password."), {action::ActPersonally{}}};
    QString message;
    for (const auto& launcher : launchers) {
        if (!launcher.empty())
            monitor.report({Text::tr("Waiting for the administrator's password")});
        Attempt attempt = start(launcher, caller, monitor);
        if (attempt.helper)
            return *std::move(attempt.helper);
        if (attempt.why == NoStart::Cancelled)
            return cancelled();
        if (attempt.why == NoStart::Dismissed)
            return tl::unexpected(
                Error{Text::tr("The password dialog was closed. Nothing was changed."), {}, Error::Kind::Cancelled});
        if (attempt.why == NoStart::Denied)
            return refuse(Text::tr("Administrator rights were not granted. Nothing was changed."), personal);
        message = attempt.message;
    }
    if (prompt == Prompt::Desktop)
        return refuse(
            Text::tr("This desktop has no way to ask for the administrator's password. Nothing was changed."),
            Text::tr("Choose a personal install, or run the same with cudnn-setup in a terminal, where sudo can ask."));
    return refuse(phrase(Text::tr("This needs root, and neither pkexec nor sudo gave it (%1). Nothing was changed."),
                         message.isEmpty() ? Text::tr("neither is installed") : message),
                  personal);
}

Result<> stream(const Request& request, int pipe, const Monitor& monitor) {
    const Path name = "cudnn-setup-helper";
    fcntl(pipe, F_SETPIPE_SZ, 1 << 20);
    TRY(writeAll(pipe, encodeRequest(request), name));
    SourceFiles files(request.part, monitor);
    for (const Step& step : request.part.steps)
        if (const auto* file = std::get_if<PutFile>(&step))
            TRY(files.send(*file, [&](std::string_view piece) { return writeAll(pipe, piece, name); }));
    if (monitor.isCancelled())
        return fault(FaultCode::Cancelled);
    return request.task == Request::Task::Apply ? writeAll(pipe, endOfContents, name) : Result<>();
}

} // namespace

SourceFiles::SourceFiles(const Part& part, const Monitor& monitor)
    : m_monitor(monitor), m_progress{Text::tr("Copying")} {
    for (const Step& step : part.steps)
        if (const auto* file = std::get_if<PutFile>(&step))
            m_progress.totalBytes += file->size;
}

Result<> SourceFiles::send(const PutFile& file, const Sink& sink) {
    const Fd source = TRY(openForReading(file.source));
    const auto pass = [&](std::string_view piece) -> Result<> {
        if (m_monitor.isCancelled())
            return fault(FaultCode::Cancelled);
        m_progress.doneBytes += piece.size();
        m_monitor.report(m_progress);
        return sink(piece);
    };
    if (TRY(readInto(source.get(), pass, file.source, file.size)) != file.size)
        return fault(FaultCode::StalePlan, file.source);
    return {};
}

Expected<> askHelper(const Request& request, const Caller& caller, Prompt prompt, const Monitor& monitor,
                     const std::function<Result<>()>& lastCheck) {
    Child helper = TRY(startAsRoot(caller, prompt, monitor));
    // If this fails, the helper sees its input end early and changes nothing.
    Result<> sent = lastCheck ? lastCheck() : Result<>();
    if (sent)
        sent = stream(request, helper.input().get(), monitor);
    helper.input().close();
    monitor.report({Text::tr("Finishing")});
    while (helper.pump()) {
    }
    const auto reply = helper.takeLine();
    if (!reply)
        return tl::unexpected(Error{Text::tr("The helper was stopped before it had finished."),
                                    Text::tr("Repair recovers the change."), Error::Kind::RolledBack});
    const Result<> outcome = decodeReply(*reply);
    return explained(!outcome && outcome.error().code == FaultCode::Cancelled && !sent ? sent : outcome);
}

} // namespace core

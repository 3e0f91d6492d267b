#include "core/scan/shell/shell_start.h"

#include "core/base/quoting.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/os/process.h"
#include "installer/plan/text_steps.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <fstream>

namespace core {
namespace {

using namespace std::string_view_literals;
using installer::systemEnvironmentFile;

// The trace goes to standard error. Each command is preceded by its file, its line, and the variable's value before it
// runs, between \037 marks.
constexpr std::string_view bashTracing = "PS4='+\037${BASH_SOURCE-}\037${LINENO}\037${LD_LIBRARY_PATH-}\037'\n"
                                         "exec 19>&2\nBASH_XTRACEFD=19\nset -x\n";
constexpr const char* zshPrompt = "+\037%x\037%I\037${LD_LIBRARY_PATH-}\037";
// fish has no such prompt, but calls a function when a variable changes. The second frame is the line that did it.
constexpr const char* fishHook = R"(
function __cudnn_setup_trace --on-variable LD_LIBRARY_PATH
    set -l at (status stack-trace | string replace -rf '^\s*called on line (\d+) of file (.*)$' '$2'\037'$1')
    printf '\n+\037%s\037%s\037\n' "$at[2]" "$__cudnn_setup_before" >&2
    set -g __cudnn_setup_before "$LD_LIBRARY_PATH"
end
set -g __cudnn_setup_before "$LD_LIBRARY_PATH"
)";

// Every shell reads this alike. With exec, no logout file runs and no history is saved.
constexpr const char* dumpCommand = R"( /usr/bin/printf '\000cudnn-setup\000'; exec /usr/bin/env -0)";
constexpr std::string_view dumpMark = "\0cudnn-setup\0"sv;

/// pam_env reads this file at login. It is no script: nothing is expanded, and only surrounding quotes go.
void readSystemEnvironment(ShellStart& start) {
    static const QRegularExpression setting(R"(^\s*(?:export\s+)?(\w+)=(["']?)([^#]*?)\2(?:#.*)?\n?$)");
    int number = 0;
    for (const std::string& line : installer::splitLines(textOf(systemEnvironmentFile))) {
        ++number;
        const auto match = setting.match(toText(line));
        const std::string name = match.captured(1).toStdString();
        const std::string value = match.captured(3).toStdString();
        if (name == "LD_LIBRARY_PATH")
            start.changes.push_back(
                {systemEnvironmentFile, number, std::exchange(start.environment[name], value), value});
        else if (match.hasMatch())
            start.environment.try_emplace(name, value);
    }
}

/// Has bash read these files under its trace.
std::string tracedScript(const std::vector<Path>& files) {
    std::string script(bashTracing);
    for (const Path& file : files)
        script += "[ ! -r " + shellQuoted(file.native()) + " ] || . " + shellQuoted(file.native()) + "\n";
    return script + ":\nset +x\n";
}

/// One way to start one shell. Its arguments are the program's path, then its own name, then the rest.
class Launch {
public:
    Launch(const Caller& caller, StartAs kind, const Environment& environment)
        : m_caller(caller), m_isLogin(kind == StartAs::Login) {
        m_command.environment = environment;
        m_command.environment["HISTFILE"] = "/dev/null";
        m_command.tidiesUp = true;
        m_command.arguments = {siblingProgram("cudnn-setup-probe"), "contain"};
        append(m_command.arguments, arguments());
    }

    const installer::Command& command() const { return m_command; }

private:
    std::vector<std::string> arguments() {
        const Path& program = m_caller.shell;
        // A dash before its name is how login and sshd tell a shell that it is a login.
        const std::string name = (m_isLogin ? "-" : "") + program.filename().string();
        switch (shellOf(program)) {
        case Shell::Bash:
            return {program, name, "--noprofile", "--norc", "-i", "-c", tracedScript(filesOfBash()) + dumpCommand};
        case Shell::Zsh:
            m_command.environment["PS4"] = zshPrompt;
            return {program, name, "-o", "promptsubst", "-x", "-i", "-c", dumpCommand};
        case Shell::Fish:
            installFishHook();
            return {program, name, "-i", "-c", dumpCommand};
        case Shell::Tcsh:
            // Given a command, it would be neither interactive nor a login. The blank lines answer questions.
            m_command.inputText = std::string("\n\n\nunset savehist;") + dumpCommand + "\n";
            return {program, name, "-i"};
        case Shell::Other:
            break;
        }
        return argumentsForPlainShell();
    }

    std::vector<Path> loginFiles() const {
        return {"/etc/profile", loginFileOf(m_caller).value_or(m_caller.home / ".profile")};
    }
    std::vector<Path> filesOfBash() const {
        return m_isLogin ? loginFiles() : std::vector<Path>{"/etc/bash.bashrc", m_caller.home / ".bashrc"};
    }

    /// sh and ksh have only their login files, and no trace that names them, so bash reads those in their place.
    std::vector<std::string> argumentsForPlainShell() const {
        const bool hasNoShell = contains(std::array{"nologin", "false"}, m_caller.shell.filename());
        const Path program = hasNoShell ? Path("/bin/sh") : m_caller.shell;
        const std::string script = tracedScript({"/etc/profile", m_caller.home / ".profile"}) + "exec " +
                                   shellQuoted(program.native()) + " -i -c " + shellQuoted(dumpCommand);
        return {installer::findSystemTool("bash").value_or("/bin/bash"), "bash", "--noprofile", "--norc", "-c", script};
    }

    /// Only a file is read before the user's own. Without one, the result is still known, but not which line made it.
    void installFishHook() {
        if (!m_scratch.emplace().isValid())
            return;
        const Path folder = m_scratch->path().toStdString();
        std::error_code ignored;
        fs::create_directories(folder / "fish/vendor_conf.d", ignored);
        std::ofstream(folder / "fish/vendor_conf.d/0.fish") << fishHook;
        std::string& folders = m_command.environment["XDG_DATA_DIRS"];
        folders = folder.string() + ":" + (folders.empty() ? "/usr/local/share:/usr/share" : folders);
    }

    const Caller& m_caller;
    bool m_isLogin;
    installer::Command m_command;
    std::optional<QTemporaryDir> m_scratch;
};

std::optional<Environment> environmentIn(const std::string& output) {
    const size_t mark = output.rfind(dumpMark);
    if (mark == std::string::npos)
        return std::nullopt;
    Environment environment;
    for (const std::string& variable : split(output.substr(mark + dumpMark.size()), "\0"sv))
        if (const size_t equals = variable.find('='); equals != std::string::npos)
            environment[variable.substr(0, equals)] = variable.substr(equals + 1);
    return environment.empty() ? std::nullopt : std::optional(environment);
}

installer::Finished runToTheEnd(installer::Command command, std::chrono::milliseconds limit) {
    installer::Finished first = installer::run(command, limit).value_or(installer::Finished());
    if (first.timedOut || environmentIn(first.output))
        return first;
    // A start-up file became another program. A shell ignores our command but reads its input, and inside tmux or
    // screen the file is read again with these set.
    command.inputText = command.inputText.value_or(std::string(dumpCommand) + "\n");
    command.environment.insert({{"TMUX", "/dev/null,0,0"}, {"STY", "0"}});
    return installer::run(command, limit).value_or(first);
}

/// Fills in the changes and the lines that ran. `value` is what the variable held at the start.
void readTrace(const std::string& trace, const Caller& caller, std::string value, TracedStart& start) {
    std::map<std::string, Path> files;
    PathChange last;
    const auto observe = [&](const std::string& now) {
        if (now != value)
            start.changes.push_back(
                {.file = last.file, .line = last.line, .before = std::exchange(value, now), .after = now});
    };
    for (const std::string& line : split(trace, "\n")) {
        const std::vector<std::string> fields = split(line, "\037");
        if (fields.size() < 5)
            continue;
        const std::string& name = fields[1];
        observe(fields[3]);
        const auto [file, isNew] = files.try_emplace(name);
        if (const Path path = caller.home / (name.starts_with("~/") ? name.substr(2) : name); isNew && isFile(path))
            file->second = realPath(path);
        last = {file->second, toText(fields[2]).toInt()};
        if (!last.file.empty())
            start.executed[last.file].insert(last.line);
    }
    start.lastFile = last.file;
    start.lastLine = last.line;
    const bool wasCutShort = trace.size() >= installer::mostOutputKept;
    if (wasCutShort)
        last = {};
    // bash's trace ends on a command of ours, so its last value is known even if it was never exported.
    if (start.answered && (shellOf(caller.shell) != Shell::Bash || wasCutShort))
        observe(valueIn(start.environment, "LD_LIBRARY_PATH"));
    if (!start.answered && !value.empty())
        start.environment["LD_LIBRARY_PATH"] = value;
}

} // namespace

std::optional<Path> loginFileOf(const Caller& caller) {
    for (const char* name : {".bash_profile", ".bash_login", ".profile"})
        if (isFile(caller.home / name))
            return caller.home / name;
    return std::nullopt;
}

TracedStart startShell(const Caller& caller, StartAs kind, std::chrono::milliseconds limit,
                       const std::string& inherited) {
    TracedStart start;
    start.environment = caller.environment;
    start.environment.erase("LD_LIBRARY_PATH");
    readSystemEnvironment(start);
    if (!inherited.empty())
        start.environment["LD_LIBRARY_PATH"] = inherited;
    const std::string firstValue = valueIn(start.environment, "LD_LIBRARY_PATH");

    const installer::Finished done = runToTheEnd(Launch(caller, kind, start.environment).command(), limit);
    const std::optional<Environment> dumped = environmentIn(done.output);
    start.answered = dumped.has_value();
    start.environment = dumped.value_or(caller.environment);
    readTrace(done.errors, caller, firstValue, start);
    if (start.executed.empty())
        start.messages = done.errors;
    return start;
}

} // namespace core

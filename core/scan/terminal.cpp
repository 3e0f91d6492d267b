#include "core/scan/terminal.h"

#include "core/base/quoting.h"
#include "core/scan/toolkits.h"
#include "core/system/files.h"
#include "installer/plan/text_steps.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <fstream>

namespace core {
namespace {

using installer::systemEnvironmentFile;

// Each traced command is preceded by its file, its line, and the variable's value before it runs, between \037 marks.
constexpr std::string_view bashTracing = "PS4='+\037${BASH_SOURCE-}\037${LINENO}\037${LD_LIBRARY_PATH-}\037'\n"
                                         "BASH_XTRACEFD=19\nset -x\n";
constexpr const char* zshPrompt = "+\037%x\037%I\037${LD_LIBRARY_PATH-}\037";
// fish has no such prompt, but calls a function when a variable changes. The second frame is the line that did it.
constexpr const char* fishHook = R"(
function __cudnn_setup_trace --on-variable LD_LIBRARY_PATH
    set -l at (status stack-trace | string replace -rf '^\s*called on line (\d+) of file (.*)$' '$2'\037'$1')
    printf '+\037%s\037%s\037\n' "$at[2]" "$__cudnn_setup_before" >> $__cudnn_setup_trace_file
    set -g __cudnn_setup_before "$LD_LIBRARY_PATH"
end
set -g __cudnn_setup_before "$LD_LIBRARY_PATH"
)";

std::optional<Path> loginFileOf(const Caller& caller) {
    for (const char* name : {".bash_profile", ".bash_login", ".profile"})
        if (isFile(caller.home / name))
            return caller.home / name;
    return std::nullopt;
}

/// pam_env reads this file at login. It is no script: nothing is expanded, and only surrounding quotes go.
void readSystemEnvironment(Terminal& terminal) {
    static const QRegularExpression setting(R"(^\s*(?:export\s+)?(\w+)=(["']?)([^#]*?)\2(?:#.*)?\n?$)");
    int number = 0;
    for (const std::string& line : installer::splitLines(textOf(systemEnvironmentFile))) {
        ++number;
        const auto match = setting.match(toText(line));
        const std::string name = match.captured(1).toStdString();
        const std::string value = match.captured(3).toStdString();
        if (name == "LD_LIBRARY_PATH")
            terminal.changes.push_back(
                {systemEnvironmentFile, number, std::exchange(terminal.environment[name], value), value});
        else if (match.hasMatch())
            terminal.environment.try_emplace(name, value);
    }
}

/// The script of the login stage, which ends by becoming the interactive shell.
std::string loginScript(const Caller& caller, Shell shell, const Path& scratch, const std::string& command) {
    const std::string trace = shellQuoted((scratch / "trace").native());
    const std::string tracing = "exec 19>>" + trace + "\n" + std::string(bashTracing);
    std::string script = tracing + "[ ! -r /etc/profile ] || . /etc/profile\n";
    if (const auto login = loginFileOf(caller); login && (shell == Shell::Bash || shell == Shell::Other))
        script += ". " + shellQuoted(login->native()) + "\n";
    script += ":\nset +x\n";
    std::string start = "exec " + shellQuoted(caller.shell.native());
    if (shell == Shell::Bash) {
        std::ofstream(scratch / "rc") << tracing << "[ ! -r ~/.bashrc ] || . ~/.bashrc\n:\nset +x\n";
        start += " --rcfile " + shellQuoted((scratch / "rc").native());
    } else if (shell == Shell::Zsh) {
        script += "export PS4=" + shellQuoted(zshPrompt) + "\nexec 2>>" + trace + "\n";
        start += " -o promptsubst -x -l";
    } else if (shell == Shell::Fish) {
        std::error_code ignored;
        fs::create_directories(scratch / "fish/vendor_conf.d", ignored);
        std::ofstream(scratch / "fish/vendor_conf.d/0.fish") << "set -g __cudnn_setup_trace_file " << trace << fishHook;
        script += "export XDG_DATA_DIRS=" + shellQuoted(scratch.native()) +
                  ":\"${XDG_DATA_DIRS:-/usr/local/share:/usr/share}\"\n";
        start += " -l";
    }
    return script + start + " -i -c " + shellQuoted(command) + "\n";
}

std::optional<Environment> readDump(const Path& file) {
    Environment environment;
    for (const std::string& variable : split(textOf(file), std::string_view("\0", 1)))
        if (const size_t equals = variable.find('='); equals != std::string::npos)
            environment[variable.substr(0, equals)] = variable.substr(equals + 1);
    return environment.empty() ? std::nullopt : std::optional(environment);
}

/// Fills in the changes, and returns the lines that ran in each file.
std::map<Path, std::set<int>> readTrace(const Path& scratch, const Caller& caller, std::string value,
                                        Terminal& terminal) {
    std::map<std::string, Path> files;
    std::map<Path, std::set<int>> executed;
    PathChange last;
    const auto observe = [&](const std::string& now) {
        if (now != value)
            terminal.changes.push_back({last.file, last.line, std::exchange(value, now), now});
    };
    std::ifstream trace(scratch / "trace");
    for (std::string line; std::getline(trace, line);) {
        const auto fields = split(line, "\037");
        if (fields.size() < 5)
            continue;
        observe(fields[3]);
        const auto [file, isNew] = files.try_emplace(fields[1]);
        if (isNew && !fields[1].empty() && !isWithin(fields[1], scratch))
            file->second = realPath(caller.home / (fields[1].starts_with("~/") ? fields[1].substr(2) : fields[1]));
        last = {file->second, toText(fields[2]).toInt()};
        if (isFile(last.file) || !isNew)
            executed[last.file].insert(last.line);
    }
    // bash's trace ends on a command of ours, so its last value is known even if it was never exported.
    if (terminal.shell != Shell::Bash && terminal.answered)
        observe(valueIn(terminal.environment, "LD_LIBRARY_PATH"));
    if (!terminal.answered && !value.empty())
        terminal.environment["LD_LIBRARY_PATH"] = value;
    return executed;
}

std::vector<Path> filesForBlock(const Caller& caller, const Environment& terminal) {
    const auto real = [](const Path& file) {
        std::error_code ignored;
        return realPathToBe(isLink(file) && !isFile(file)
                                ? (file.parent_path() / fs::read_symlink(file, ignored)).lexically_normal()
                                : file);
    };
    const std::optional<Path> login = loginFileOf(caller);
    switch (shellOf(caller.shell)) {
    case Shell::Zsh: {
        const Path chosen = valueIn(terminal, "ZDOTDIR");
        return {real((chosen.is_absolute() ? chosen : caller.home) / ".zshrc")};
    }
    case Shell::Fish:
        return {real(caller.configHome / "fish/config.fish")};
    case Shell::Bash: {
        std::vector<Path> files{real(caller.home / ".bashrc")};
        appendOnce(files, real(login.value_or(caller.home / ".profile")));
        return files;
    }
    case Shell::Other:
        break;
    }
    return {real(caller.home / ".profile")};
}

void readFiles(const Caller& caller, const std::map<Path, std::set<int>>& executed, Terminal& terminal) {
    std::vector<Path> paths{systemEnvironmentFile};
    for (const auto& [file, lines] : executed)
        paths.push_back(file);
    terminal.blockFiles = filesForBlock(caller, terminal.environment);
    for (const Path& file : terminal.blockFiles)
        appendOnce(paths, file);
    if (terminal.shell == Shell::Bash)
        appendOnce(paths, "/etc/bash.bashrc");
    if (terminal.shell == Shell::Fish)
        for (const Path& file : entriesNamed(caller.configHome / "fish/conf.d"))
            if (file.extension() == ".fish")
                appendOnce(paths, realPath(file));

    static const QRegularExpression relevant("cuda|cudnn|LD_LIB", QRegularExpression::CaseInsensitiveOption);
    for (const Path& path : paths) {
        const std::string text = textOf(path);
        if (!toText(text).contains(relevant))
            continue;
        const auto ran = executed.find(path);
        const bool traced = ran != executed.end() && path.extension() != ".fish";
        terminal.files.push_back(
            {path, installer::splitLines(text), traced ? std::optional(ran->second) : std::nullopt});
    }
}

} // namespace

Terminal openTerminal(const Caller& caller, std::chrono::milliseconds limit) {
    Terminal terminal{shellOf(caller.shell), false, caller.environment};
    terminal.environment.erase("LD_LIBRARY_PATH");
    readSystemEnvironment(terminal);
    const std::string firstValue = valueIn(terminal.environment, "LD_LIBRARY_PATH");

    const QTemporaryDir folder;
    const Path scratch = folder.path().toStdString();
    const Path dump = scratch / "environment";
    const std::string command = " /usr/bin/env -0 > " + shellQuoted(dump.native());
    const auto bash = installer::findSystemTool("bash");
    if (folder.isValid() && bash) {
        std::ofstream(scratch / "login") << loginScript(caller, terminal.shell, scratch, command);
        installer::Command login{{*bash, "--noprofile", "--norc", scratch / "login"}, terminal.environment};
        login.environment.insert_or_assign("HISTFILE", "/dev/null");
        const auto first = installer::run(login, limit);
        if (first && !first->timedOut && !isFile(dump)) {
            // A start-up file became another shell, which ignores our command but reads its input.
            std::ofstream(scratch / "input") << command << "\n";
            std::ofstream(scratch / "trace").flush();
            login.inputFile = scratch / "input";
            std::ignore = installer::run(login, limit);
        }
    }
    const std::optional<Environment> dumped = readDump(dump);
    terminal.answered = dumped.has_value();
    terminal.environment = dumped.value_or(caller.environment);
    readFiles(caller, readTrace(scratch, caller, firstValue, terminal), terminal);
    return terminal;
}

} // namespace core

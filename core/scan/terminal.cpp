#include "core/scan/terminal.h"

#include "core/base/background.h"
#include "core/cudnn/parts.h"
#include "core/model/search.h"
#include "core/scan/shell/block_place.h"
#include "core/startup/block.h"
#include "core/system/files.h"
#include "installer/plan/text_steps.h"

#include <QRegularExpression>

namespace core {
namespace {

/// An edit goes through a linked dotfile, even one whose target is yet to be made.
Path fileBehind(const Path& file) {
    std::error_code ignored;
    const bool dangles = isLink(file) && !isFile(file);
    return realPathToBe(dangles ? (file.parent_path() / fs::read_symlink(file, ignored)).lexically_normal() : file);
}

/// The files that a shell must have our block in. The first is the one that a terminal reads.
std::vector<Path> filesOf(Shell shell, const Caller& caller, const Environment& environment) {
    const Path& home = caller.home;
    switch (shell) {
    case Shell::Bash:
        return {home / ".bashrc", loginFileOf(caller).value_or(home / ".profile")};
    case Shell::Zsh: {
        const Path chosen = valueIn(environment, "ZDOTDIR");
        return {(chosen.is_absolute() ? chosen : home) / ".zshrc"};
    }
    case Shell::Fish:
        return {caller.configHome / "fish/config.fish"};
    case Shell::Tcsh:
        return {isFile(home / ".tcshrc") ? home / ".tcshrc" : home / ".cshrc"};
    case Shell::Other:
        break;
    }
    return {home / ".profile"};
}

std::vector<BlockFile> blockFilesOf(const Caller& caller, const TracedStart& terminal, const TracedStart& login) {
    const Shell own = shellOf(caller.shell);
    std::vector<BlockFile> files;
    // People change their shell, and the block that they leave behind must not outlive an uninstall.
    for (const Shell shell : {own, Shell::Bash, Shell::Other, Shell::Zsh, Shell::Fish, Shell::Tcsh}) {
        for (const Path& name : filesOf(shell, caller, terminal.environment)) {
            BlockFile file{.path = fileBehind(name), .shell = shell, .isOfAnotherShell = shell != own};
            if (std::ranges::any_of(files, [&](const BlockFile& known) { return known.path == file.path; }))
                continue;
            const std::string text = textOf(file.path);
            if (!file.isOfAnotherShell)
                findPlaceForBlock(file, text, files.empty() ? terminal : login);
            if (!file.isOfAnotherShell || placeOfBlock(installer::splitLines(text)))
                files.push_back(file);
        }
    }
    return files;
}

/// Those that the shell reads, but that may not show in a trace.
std::vector<Path> untracedFiles(const Caller& caller) {
    std::vector<Path> files{installer::systemEnvironmentFile};
    if (shellOf(caller.shell) == Shell::Tcsh)
        files.push_back(fileBehind(caller.home / ".login"));
    if (shellOf(caller.shell) == Shell::Fish)
        for (const Path& file : matching(caller.configHome / "fish/conf.d", "*.fish"))
            files.push_back(realPath(file));
    return files;
}

std::vector<StartupFile> startupFilesOf(const Caller& caller, const std::vector<BlockFile>& blockFiles,
                                        const TracedStart& terminal, const TracedStart& login) {
    std::vector<Path> paths = untracedFiles(caller);
    std::map<Path, std::set<int>> executed;
    for (const TracedStart* start : {&login, &terminal}) {
        for (const auto& [file, lines] : start->executed) {
            appendOnce(paths, file);
            executed[file].insert(lines.begin(), lines.end());
        }
    }
    for (const BlockFile& file : blockFiles)
        if (!file.isOfAnotherShell)
            appendOnce(paths, file.path);

    static const QRegularExpression relevant("cuda|cudnn|LD_LIB", QRegularExpression::CaseInsensitiveOption);
    std::vector<StartupFile> files;
    for (const Path& path : paths) {
        if (!toText(textOf(path)).contains(relevant))
            continue;
        StartupFile& file = files.emplace_back(StartupFile{path});
        // fish's trace has only the lines that changed the path.
        if (executed.contains(path) && shellOf(caller.shell) != Shell::Fish)
            file.executed = executed.at(path);
        const bool onlyALoginRanIt = login.executed.contains(path) && !terminal.executed.contains(path);
        file.onlyForLogins = (onlyALoginRanIt && path != blockFiles.front().path) || path.filename() == ".login";
    }
    return files;
}

/// The entries that a desktop session hands down to its terminals, and that these do not get by themselves.
std::string pathOfDesktop(const TracedStart& terminal, const TracedStart& login) {
    std::vector<std::string> entries;
    for (const PathChange& change : login.changes)
        if (isReadByDesktops(change.file) && !terminal.executed.contains(change.file))
            for (const std::string& entry : splitLibraryPath(change.after))
                if (change.adds(entry) && !entry.empty() && !terminal.hasEntry(entry))
                    appendOnce(entries, entry);
    return joined(entries, ":").toStdString();
}

} // namespace

Terminal openTerminal(const Caller& caller, std::chrono::milliseconds limit) {
    const Shell shell = shellOf(caller.shell);
    std::future<TracedStart> pendingLogin;
    if (shell != Shell::Other)
        pendingLogin = inBackground([&] { return startShell(caller, StartAs::Login, limit); });
    const TracedStart opened = startShell(caller, StartAs::Terminal, limit);
    const TracedStart login = pendingLogin.valid() ? pendingLogin.get() : opened;

    Terminal terminal{opened, shell, login};
    if (const std::string inherited = pathOfDesktop(opened, login); opened.answered && !inherited.empty())
        terminal.inDesktop = startShell(caller, StartAs::Terminal, limit, inherited);
    terminal.blockFiles = blockFilesOf(caller, opened, login);
    terminal.files = startupFilesOf(caller, terminal.blockFiles, opened, login);
    return terminal;
}

} // namespace core

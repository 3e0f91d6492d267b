#include "core/scan/shell/syntax.h"

#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/os/process.h"

#include <QRegularExpression>

namespace core {
namespace {

/// The caller's own build if it is their shell.
std::optional<Path> programOf(Shell shell, const char* name) {
    const Path own = currentCaller().shell;
    return shellOf(own) == shell && isFile(own) ? own : installer::findSystemTool(name);
}

} // namespace

ShellSyntax::ShellSyntax(Shell shell) : m_shell(shell) {
    const auto use = [this](Shell which, const char* name, const std::vector<std::string>& options) {
        if (const std::optional<Path> program = programOf(which, name)) {
            m_arguments = {*program, "-n"};
            m_arguments.insert(m_arguments.begin() + 1, options.begin(), options.end());
        }
    };
    if (shell == Shell::Zsh)
        use(shell, "zsh", {"-f"});
    else if (shell == Shell::Fish)
        use(shell, "fish", {});
    else if (shell != Shell::Tcsh)
        use(Shell::Bash, "bash", {"--norc", "-O", "extglob"}); // Files turn that on themselves, but -n runs nothing.
}

bool ShellSyntax::accepts(const std::string& text) const {
    if (!canJudge())
        return true;
    const installer::Command command{
        .arguments = m_arguments, .environment = {{"HOME", "/nonexistent"}}, .inputText = text};
    const installer::Result<installer::Finished> done = installer::run(command, std::chrono::seconds(5));
    return done && !done->timedOut && done->ending.succeeded();
}

bool ShellSyntax::isTopLevel(const std::string& text, size_t offset) const {
    // zsh accepts a text that ends in &&, and in fish a line that begins with "and" belongs to the one above.
    static const QRegularExpression awaitsCommand(R"((^|\n)[^#\n]*(&&|\|)\s*(#.*\s*)*\z)");
    static const QRegularExpression continuesCommand(R"(\A\s*(and|or)\s)");
    const std::string above = text.substr(0, offset);
    if (toText(above).contains(awaitsCommand) || toText(text.substr(offset)).contains(continuesCommand))
        return false;
    // A word that closes nothing must be an error here. It is none in a here-document, or after a backslash.
    const std::string lineEnd = above.empty() || above.ends_with('\n') ? "" : "\n";
    const std::string strayWord = m_shell == Shell::Fish ? "end\n" : "fi\n";
    return !canJudge() || (accepts(above) && !accepts(above + lineEnd + strayWord));
}

} // namespace core

#include "core/scan/shell/block_place.h"

#include "core/scan/shell/syntax.h"
#include "core/startup/block.h"
#include "installer/plan/lines.h"

#include <QRegularExpression>

namespace core {
namespace {

/// A start-up file as it would be without our block, with every line keeping its number.
class Script {
public:
    Script(Shell shell, const std::string& text)
        : m_syntax(shell), m_lines(installer::splitLines(text)), m_block(placeOfBlock(m_lines)) {
        for (int number = 1; number < end(); ++number) {
            std::string& line = m_lines[static_cast<size_t>(number - 1)];
            if (m_block && number >= m_block->first && number <= m_block->last)
                line.assign(1, '\n');
            m_offsets.push_back(m_text.size());
            m_text += line;
        }
        m_offsets.push_back(m_text.size());
    }

    /// The number of the line after the last.
    int end() const { return static_cast<int>(m_lines.size()) + 1; }
    const std::optional<BlockPlace>& block() const { return m_block; }
    bool isTopLevel(int number) const {
        return m_syntax.isTopLevel(m_text, m_offsets.at(static_cast<size_t>(number - 1)));
    }

    bool lineHas(int number, const QRegularExpression& pattern) const {
        return number < end() && toText(m_lines.at(static_cast<size_t>(number - 1))).contains(pattern);
    }

    /// The first line of the outermost command that holds this one. Past a syntax error that is the faulty command,
    /// where the shell stops reading. Without a judge, only the top of the file is certain.
    int startOfCommandAt(int number) const {
        if (!m_syntax.canJudge() && number < end())
            return 1;
        while (number > 1 && !isTopLevel(number))
            --number;
        return number;
    }

private:
    ShellSyntax m_syntax;
    std::vector<std::string> m_lines;
    std::optional<BlockPlace> m_block;
    std::string m_text;
    std::vector<size_t> m_offsets;
};

/// The end of the file, unless it returns or hands over to another shell before that. `ran` may be empty.
int lineForBlock(const Script& script, const std::set<int>& ran) {
    // A real terminal may hand over where ours did not, as in: [ -t 1 ] && exec zsh
    static const QRegularExpression handsOver(R"(^[^#]*\bexec\s+\S*(bash|zsh|fish|csh|tmux|screen|SHELL)\b|^return\b)");
    static const QRegularExpression stops(R"(^[^#]*\b(return|exit|exec)\b)");
    static const QRegularExpression setsPath(R"(^[^#]*\b((LD_)?LIBRARY_PATH|CPATH)\b)");
    static const QRegularExpression onlyDefines(R"(^\s*(function\s|alias\s|[\w:.-]+\s*\(\s*\)))");

    // The block corrects what the user's lines yield, so it stays behind the last that ran.
    int first = 1;
    for (const int number : ran)
        if (script.lineHas(number, setsPath))
            first = number + 1;
    for (int number = first; number < script.end(); ++number) {
        const bool endedHere = !ran.empty() && number == *ran.rbegin() && script.lineHas(number, stops);
        if (script.lineHas(number, onlyDefines) || (!endedHere && !script.lineHas(number, handsOver)))
            continue;
        if (const int start = script.startOfCommandAt(number); !script.lineHas(start, onlyDefines))
            return start;
    }
    return script.startOfCommandAt(script.end());
}

Shell shellByName(const Path& file) {
    const std::string name = file.filename();
    if (name.ends_with(".fish"))
        return Shell::Fish;
    if (name.find("csh") != std::string::npos)
        return Shell::Tcsh;
    return name.find("zsh") != std::string::npos ? Shell::Zsh : Shell::Bash;
}

} // namespace

void findPlaceForBlock(BlockFile& file, const std::string& text, const TracedStart& start) {
    // tcsh gives up a file at its first error, and does not say where.
    static const QRegularExpression tcshGaveUp(
        "Undefined variable|Syntax|Badly|Bad : mod|Unmatched|Too many arguments");
    const Script script(file.shell, text);
    const bool isTraced = start.executed.contains(file.path) && file.shell != Shell::Fish;
    const std::set<int> ran = isTraced ? start.executed.at(file.path) : std::set<int>();
    const bool gaveUp = file.shell == Shell::Tcsh && toText(start.messages).contains(tcshGaveUp);
    // A block at the top may be all that defines the variable for a line that extends it.
    const bool extendsPath = toText(text).contains(QRegularExpression(R"(\$\{?LD_LIBRARY_PATH)"));
    const bool wouldGiveUp = file.shell == Shell::Tcsh && script.block() && script.block()->first == 1 && extendsPath;
    file.lineForBlock = gaveUp || wouldGiveUp ? 1 : lineForBlock(script, ran);
    if (const std::optional<BlockPlace>& block = script.block()) {
        // The user may have put it under a condition of their own.
        const bool didRun =
            std::ranges::any_of(ran, [&](int number) { return number >= block->first && number <= block->last; });
        file.isMisplaced = block->first > file.lineForBlock || (!didRun && !script.isTopLevel(block->first));
    }
}

bool isPlaceForBlock(const Path& file, const std::string& text, size_t offset) {
    // An unindented "return" or "exec zsh" that no &&, | or backslash joins to the line above. The group is all before
    // it.
    static const QRegularExpression alwaysEnds(R"(\A(.*[^&|\\\n]\n+)?(return|exec\s+[a-z/$])[^\n]*\n)",
                                               QRegularExpression::DotMatchesEverythingOption);
    const ShellSyntax syntax(shellByName(file));
    const QRegularExpressionMatch ending = alwaysEnds.match(toText(text.substr(0, offset)));
    const bool isNeverReached = ending.hasMatch() && syntax.isTopLevel(text, ending.captured(1).toStdString().size());
    return !isNeverReached && syntax.isTopLevel(text, offset);
}

} // namespace core

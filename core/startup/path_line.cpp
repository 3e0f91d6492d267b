#include "core/startup/path_line.h"

#include "core/base/ranges.h"
#include "core/base/text.h"
#include "installer/plan/text_steps.h"

#include <QRegularExpression>

namespace core {
namespace {

using Syntax = PathLine::Syntax;

const QString variable = "LD_LIBRARY_PATH";
const QString oldValueMark = "$\x01";

bool meansTheVariable(const QString& name) {
    static const QRegularExpression notLetter("[^A-Z]");
    static const QRegularExpression another(R"(^(_|DYLD|OLD|LIBRARY)|\d$)");
    const QString letters = name.toUpper().remove(notLetter);
    return !name.toUpper().contains(another) &&
           (editDistance(letters, "LDLIBRARYPATH") <= 2 ||
            QStringList{"LDLIBPATH", "LDLIBRARY", "LDPATH", "LDLIBRARIESPATH"}.contains(letters));
}

bool isRightHead(const QString& head, Syntax syntax, bool exported) {
    static const QRegularExpression exporting(R"(^(export|(declare|typeset) +-g?x)[ \t]+LD_LIBRARY_PATH=$)");
    static const QRegularExpression fish(R"(^set(?=.* (-\w*x\w*|--export) )( +-[-\w]+)+ +LD_LIBRARY_PATH +$)");
    if (syntax == Syntax::Csh)
        return head.simplified() == "setenv " + variable;
    if (head.contains(exporting))
        return true;
    if (syntax == Syntax::Fish)
        return head.contains(fish);
    return (exported || syntax == Syntax::SystemEnvironment) && (head == variable + "=" || head == variable + "+=");
}

Path expand(QString text, const Environment& environment) {
    static const QRegularExpression reference(R"(\$(?:\{(\w+)\}|(\w+)))");
    if (text.startsWith("~/") || text == "~")
        text.replace(0, 1, "${HOME}");
    QString expanded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
        const std::string value = valueIn(environment, (match.captured(1) + match.captured(2)).toStdString());
        if (value.empty())
            return {};
        expanded += text.mid(copied, match.capturedStart() - copied) + toText(value);
        copied = match.capturedEnd();
    }
    return (expanded + text.mid(copied)).toStdString();
}

/// Replaces each way of naming the old value by one mark. Returns whether all were spelled right.
bool markOldValue(QString& value) {
    static const QRegularExpression guardedAfter(R"(\$\{(\w+):\+:"?\$\{?\w+\}?"?\})");
    static const QRegularExpression guardedBefore(R"(\$\{(\w+):\+"?\$\{?\w+\}?"?:\})");
    static const QRegularExpression plain(
        R"((?|\$\{(\w+)(?::?-)?\}|\$(\w+)|\$\((\w+)\)|%(\w+)%|(?<![\w/])(LD_LIBRARY_PATH)))");
    bool right = true;
    for (const auto& [pattern, mark] :
         {std::pair{&guardedAfter, ":" + oldValueMark}, {&guardedBefore, oldValueMark + ":"}, {&plain, oldValueMark}}) {
        for (auto match = pattern->match(value); match.hasMatch();) {
            qsizetype next = match.capturedEnd();
            if (meansTheVariable(match.captured(1))) {
                right = right && match.captured(1) == variable && match.captured().startsWith('$') &&
                        !match.captured().startsWith("$(");
                value.replace(match.capturedStart(), match.capturedLength(), QString(mark));
                next = match.capturedStart() + QString(mark).size();
            }
            match = pattern->match(value, next);
        }
    }
    return right;
}

bool hasRightPunctuation(const QString& value, Syntax syntax) {
    static const QRegularExpression quoted(R"("[^"]*"|'[^']*')");
    static const QRegularExpression neverRight(
        R"(“|”|‘|’|：|；|\x{a0}|,\s*[/$~]|\s[:;]|[:;]\s|["']~/|"[^"]*:~/[^"]*"|'[^']*\$[^']*'|\$\x01/|[^:;"'\s]\$\x01)");
    static const QRegularExpression wrongInPosix(R"(["';\s])");
    static const QRegularExpression wrongInFish(R"(["';]|\$\{)");
    static const QRegularExpression spacedInQuotes(R"(^"[^"]*\s[/$~][^"]*"$)");
    if (value.contains(neverRight) || value.contains(spacedInQuotes) ||
        (syntax == Syntax::SystemEnvironment && (value.contains('$') || value.contains('~'))))
        return false;
    return !QString(value).remove(quoted).contains(syntax == Syntax::Fish ? wrongInFish : wrongInPosix);
}

/// The entry as it may stand in a rebuilt value.
QString spelling(const PathLine& line, const LineEdit& edit, size_t index) {
    static const QRegularExpression special(R"(([$`"\\]))");
    static const QRegularExpression braces(R"(\$\{(\w+)\})");
    const bool isLiteral = line.syntax == Syntax::SystemEnvironment;
    if (edit.replaced.contains(index)) {
        QString folder = toText(edit.replaced.at(index));
        return isLiteral ? folder : folder.replace(special, "\\\\1");
    }
    const PathLine::Entry& entry = line.entries[index];
    if (isLiteral && !entry.folder.empty())
        return toText(entry.folder);
    return line.syntax == Syntax::Fish ? QString(entry.text).replace(braces, "$\\1") : entry.text;
}

/// Whether the edit leaves the value as it was written, so that only the line's head needs putting right.
bool keepsValue(const PathLine& line, const LineEdit& edit) {
    static const QRegularExpression bareOldValue(R"((?<!:\+:|:\+)\$\{?LD_LIBRARY_PATH\}?(?![\w}]|:\+|:\}))");
    const bool changesEntries = !edit.dropped.empty() || !edit.replaced.empty() || edit.rebuilds;
    const bool lacksOldValue =
        edit.keepsOldValue && line.syntax != Syntax::SystemEnvironment &&
        !std::ranges::any_of(line.entries, [](const PathLine::Entry& entry) { return entry.isOldValue; });
    const bool headExtends = line.syntax == Syntax::Fish || line.head.contains("+=");
    // X=/a:$X has done no harm so far only because its head was wrong.
    const bool wouldLeaveEmptyEntry = !line.headIsRight && line.value.contains(bareOldValue);
    return line.valueIsRight && !changesEntries && !lacksOldValue && !headExtends && !wouldLeaveEmptyEntry;
}

/// One that sets the variable to the value, and does not extend it by itself.
QString plainHead(const PathLine& line) {
    static const QRegularExpression plainInFish("^set( +-[gUx]+)+ +L");
    const bool isFish = line.syntax == Syntax::Fish;
    if (line.headIsRight && !line.head.contains("+=") && (!isFish || line.head.contains(plainInFish)))
        return line.head;
    if (isFish)
        return "set -gx " + variable + " ";
    return (line.syntax == Syntax::Posix ? "export " : "") + variable + "=";
}

/// Empty if the line would add no folder.
QString rebuiltValue(const PathLine& line, const LineEdit& edit) {
    QStringList before;
    QStringList after;
    bool extends = false;
    for (size_t index = 0; index < line.entries.size(); ++index) {
        if (line.entries[index].isOldValue)
            extends = true;
        else if (!edit.dropped.contains(index))
            (extends ? after : before) << spelling(line, edit, index);
    }
    if (before.isEmpty() && after.isEmpty())
        return {};
    extends = (extends || edit.keepsOldValue) && line.syntax != Syntax::SystemEnvironment;
    static const QRegularExpression needsQuotes(R"([^\w/.+~$@{}:-])");
    static const QRegularExpression tilde("^~(?=/|$)");
    if (line.syntax == Syntax::Fish) {
        QStringList words = before + (extends ? QStringList{"$" + variable} : QStringList()) + after;
        for (QString& word : words)
            word = word.contains(needsQuotes) ? '"' + word.replace(tilde, "$HOME") + '"' : word;
        return words.join(' ');
    }
    const bool quotes = (line.value + (before + after).join(':')).contains(QRegularExpression(R"(["'“‘])")) ||
                        (before + after).join(':').contains(needsQuotes);
    // After a brace or inside quotes the shell would leave a tilde as it is.
    if (quotes || extends) {
        before.replaceInStrings(tilde, "$HOME");
        after.replaceInStrings(tilde, "$HOME");
    }
    QString value = (before + after).join(':');
    if (extends && before.isEmpty())
        value = phrase("${%1:+$%1:}%2", variable, value);
    else if (extends)
        value =
            phrase("%2${%1:+:$%1}%3", variable, before.join(':'), after.isEmpty() ? QString() : ":" + after.join(':'));
    return quotes ? '"' + value + '"' : value;
}

} // namespace

Syntax syntaxOf(const Path& file, Shell shell) {
    if (file == installer::systemEnvironmentFile)
        return Syntax::SystemEnvironment;
    if (shell == Shell::Fish)
        return Syntax::Fish;
    return shell == Shell::Tcsh ? Syntax::Csh : Syntax::Posix;
}

std::optional<PathLine> parsePathLine(const LinePlace& place, const std::string& text, const Environment& environment) {
    // People mistype every part: the keyword, the name, the spaces and the sign.
    static const QRegularExpression shape(
        R"(^(\x{feff}?[ \t]*)((?:\$ +|sudo +)?(?:([A-Za-z]+)(?:[ \t\x{a0}]+-[-\w]+)*[ \t\x{a0}]+)?\$?\{?([A-Za-z][\w-]*)\}?)"
        R"((?:[ \t]*(?:[+:=]?=|＝)[ \t]*|[ \t]*:[ \t]*|[ \t]+))(?=\S)(.*?)(;?[ \t]+#.*?|;?[ \t]*)(\r?\n?)\z)");
    const QString whole = toText(text);
    const auto match = shape.match(whole);
    const QString keyword = match.captured(3).toLower();
    const bool keywordFits = keyword.isEmpty() || editDistance(keyword, "export") <= 2 ||
                             QStringList{"set", "setenv", "declare", "typeset"}.contains(keyword);
    // A line that is not UTF-8 would not be written back as it was.
    if (!match.hasMatch() || !keywordFits || !meansTheVariable(match.captured(4)) || whole.toStdString() != text)
        return std::nullopt;

    const Syntax syntax = place.syntax;
    PathLine line{.file = place.file,
                  .number = place.number,
                  .syntax = syntax,
                  .indent = match.captured(1),
                  .head = match.captured(2),
                  .value = match.captured(5),
                  .comment = match.captured(6),
                  .lineEnd = match.captured(7)};
    QString value = line.value;
    const bool oldValueIsRight = markOldValue(value);
    static const QRegularExpression doesMore(R"([`(|&<>]|;\s*[A-Za-z]|\\([\s$"']|$)|\s\w+=|\$\{\w+[^\w}])");
    if (value.contains(doesMore))
        return std::nullopt;
    line.headIsRight = isRightHead(line.head, syntax, environment.contains("LD_LIBRARY_PATH"));
    line.valueIsRight = oldValueIsRight && hasRightPunctuation(value, syntax);

    // These forms extend the variable without naming it again.
    static const QRegularExpression appends(R"(\+=|^set.* (-\w*a\w*|--append) )");
    static const QRegularExpression prepends(R"(^set.* (-\w*p\w*|--prepend) )");
    if (line.head.contains(appends))
        value.prepend(oldValueMark + ":");
    else if (line.head.contains(prepends))
        value += ":" + oldValueMark;

    static const QRegularExpression quotes(R"(["'“”‘’])");
    static const QRegularExpression separator(
        R"([\s\x{a0}]*[:;：；][\s\x{a0}]*|[,\s\x{a0}]+(?=[/$~])|(?=\$\x01)|(?<=\$\x01))");
    for (const QString& piece : value.remove(quotes).split(separator, Qt::SkipEmptyParts)) {
        const bool isOld = piece == oldValueMark;
        line.entries.push_back({piece.trimmed(), isOld, isOld ? Path() : expand(piece.trimmed(), environment), {}});
    }
    return line;
}

std::string rewrite(const PathLine& line, const LineEdit& edit) {
    // A line that had no effect must not start to overwrite what other lines have set.
    LineEdit whole = edit;
    whole.keepsOldValue = edit.keepsOldValue || !line.headIsRight;
    const QString value = keepsValue(line, whole) ? line.value : rebuiltValue(line, whole);
    if (value.isEmpty()) {
        // An indented line may be all that its "if" holds, and the shell allows no empty one.
        const QString nothing = line.syntax == Syntax::Posix && !line.indent.isEmpty() ? ": " : "";
        return (line.indent + nothing + toText(std::string(installer::disabledMark)) + line.head + line.value +
                line.comment + line.lineEnd)
            .toStdString();
    }
    // The shell takes a carriage return for part of the last word, unless a comment swallows it.
    QString comment = line.comment;
    if (line.lineEnd.startsWith('\r') && !comment.contains('#'))
        comment = line.syntax == Syntax::SystemEnvironment ? "#" : " #";
    return (QString(line.indent).remove(QChar(0xfeff)) + plainHead(line) + value + comment + line.lineEnd)
        .toStdString();
}

std::optional<installer::LineChange> asLineChange(const PathLine& line, const LineEdit& edit) {
    static const QRegularExpression shape(R"(^(?|\$\{(\w+)\}|\$(\w+)|())(/[^$]*|)$)");
    const installer::PathEntry oldValue{variable.toStdString()};
    const bool canExtend = line.syntax != Syntax::SystemEnvironment;
    installer::LineChange change{.line = line.number, .disables = true};
    bool extends = false;
    for (size_t index = 0; index < line.entries.size(); ++index) {
        if (line.entries[index].isOldValue) {
            if (canExtend && !std::exchange(extends, true))
                change.libraryPath.push_back(oldValue);
        } else if (!edit.dropped.contains(index)) {
            const auto match = shape.match(spelling(line, edit, index));
            if (!match.hasMatch())
                return std::nullopt;
            change.libraryPath.push_back({match.captured(1).toStdString(), match.captured(2).toStdString()});
            change.disables = false;
        }
    }
    if (canExtend && !extends && (edit.keepsOldValue || !line.headIsRight))
        change.libraryPath.push_back(oldValue);
    if (change.disables)
        change.libraryPath.clear();
    return change;
}

} // namespace core

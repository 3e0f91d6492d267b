#include "core/startup/block_text.h"

#include "core/base/quoting.h"
#include "core/base/ranges.h"
#include "installer/plan/hunks.h"

namespace core {
namespace {

using Verb = Block::Setting::Verb;
using installer::blockCommand;

constexpr std::array verbNames{"add", "drop", "set"};

// Not translated: the text of a block must not depend on the language in which it was last written.
constexpr const char* notice =
    "# Kept by cuDNN Setup, which rewrites these lines. \"cudnn-setup undo\" reverts its last change.\n";

constexpr const char* posixFunction = R"(__cudnn_setup() {
    eval "__cudnn_rest=\":\${$2-}:\""
    while case $__cudnn_rest in *:"$3":*) true ;; *) false ;; esac; do
        __cudnn_rest=${__cudnn_rest%%:"$3":*}:${__cudnn_rest#*:"$3":}
    done
    __cudnn_rest=${__cudnn_rest#:} && __cudnn_rest=${__cudnn_rest%:}
    case $1 in add) __cudnn_rest=$3${__cudnn_rest:+:$__cudnn_rest} ;; set) __cudnn_rest=$3 ;; esac
    export "$2=$__cudnn_rest" && unset __cudnn_rest
}
)";

constexpr const char* fishFunction = R"(function __cudnn_setup --argument-names verb variable folder
    set -l rest
    for entry in $$variable
        test $verb = set; or test -z "$entry"; or test "$entry" = "$folder"; or set -a rest $entry
    end
    test $verb = drop; or set -p rest $folder
    set -gx $variable $rest
end
)";

// tcsh has no functions, and expands what stands in backquotes twice. So sh does the work, and is told through
// variables.
constexpr const char* tcshAlias =
    R"(setenv __CUDNN_EDIT 'r=:$(printenv $2):; f=$__CUDNN_FOLDER; while case $r in *:"$f":*) true ;; *) false ;; esac; do r=${r%%:"$f":*}:${r#*:"$f":}; done; r=${r#:}; r=${r%:}; case $1 in add) r=$f${r:+:$r} ;; set) r=$f ;; esac; printf "%s\n" "$r"'
alias __cudnn_setup 'setenv __CUDNN_FOLDER \!:3 && setenv \!:2 "`printenv __CUDNN_EDIT | /bin/sh -s \!:1 \!:2`"'
)";

struct Frame {
    const char *dependency, *closing;
};

Frame frameFor(Shell shell) {
    if (shell == Shell::Fish)
        return {fishFunction, "functions -e __cudnn_setup\n"};
    if (shell == Shell::Tcsh)
        return {tcshAlias, "unalias __cudnn_setup; unsetenv __CUDNN_EDIT; unsetenv __CUDNN_FOLDER\n"};
    return {posixFunction, "unset -f __cudnn_setup\n"};
}

/// tcsh looks for history even inside single quotes.
std::string quotedFor(Shell shell, const std::string& text) {
    QByteArray quoted = QByteArray::fromStdString(shellQuoted(text));
    return (shell == Shell::Tcsh ? quoted.replace("!", "'\\!'") : quoted).toStdString();
}

/// Such as: test -d '/a/lib' && test -e '/b/libcudart.so.13' && __cudnn_setup add LD_LIBRARY_PATH '/a/lib'
std::string lineFor(const Block::Setting& setting, Shell shell) {
    const std::string value = quotedFor(shell, setting.value);
    std::string line;
    if (setting.verb != Verb::Drop)
        line += "test -d " + value + " && ";
    if (!setting.guard.empty())
        line += "test -e " + quotedFor(shell, setting.guard) + " && ";
    return line.append(blockCommand) + " " + verbNames.at(static_cast<size_t>(setting.verb)) + " " + setting.variable +
           " " + value + "\n";
}

/// Splits a line at its blanks, and undoes `quotedFor`.
std::vector<std::string> wordsIn(std::string_view line) {
    std::vector<std::string> words(1);
    bool inQuotes = false;
    for (size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '\'')
            inQuotes = !inQuotes;
        else if (inQuotes)
            words.back() += line[i];
        else if (line[i] == ' ')
            words.emplace_back();
        else
            words.back() += line[i] == '\\' && i + 1 < line.size() ? line[++i] : line[i];
    }
    return words;
}

} // namespace

std::string textOfBlock(const Block& block, Shell shell) {
    if (block.settings.empty())
        return {};
    const Frame frame = frameFor(shell);
    std::string text(installer::blockStartMark);
    text.append("\n").append(notice).append(frame.dependency);
    for (const Block::Setting& setting : block.settings)
        text += lineFor(setting, shell);
    return text.append(frame.closing).append(installer::blockEndMark).append("\n");
}

std::optional<Block::Setting> settingIn(const std::string& line) {
    constexpr size_t wordsOfCall = 4;
    const std::vector<std::string> words = wordsIn(trimmed(line));
    if (words.size() < wordsOfCall)
        return std::nullopt;
    const auto call = words.end() - wordsOfCall;
    const auto* verb = findIf(verbNames, [&](const char* name) { return call[1] == name; });
    if (call[0] != blockCommand || verb == nullptr)
        return std::nullopt;
    Block::Setting setting{.verb = static_cast<Verb>(verb - verbNames.data()), .variable = call[2], .value = call[3]};
    if (const auto test = std::find(words.begin(), call, "-e"); test != call)
        setting.guard = test[1];
    return setting;
}

bool isLineOfBlock(const std::string& line) {
    static const std::set<std::string> fixedLines = [] {
        std::set<std::string> lines;
        for (const Shell shell : {Shell::Bash, Shell::Fish, Shell::Tcsh})
            for (const std::string& one : split(textOfBlock({{Block::Setting()}}, shell), "\n"))
                lines.insert(trimmed(one));
        lines.erase("");
        return lines;
    }();
    return fixedLines.contains(trimmed(line)) || settingIn(line);
}

std::string plainCommandFor(const Block::Setting& setting, Shell shell) {
    const bool adds = setting.verb == Verb::Add;
    const char* pattern = adds ? R"(export %1=%2"${%1:+:$%1}";)" : "export %1=%2;";
    if (shell == Shell::Fish)
        pattern = adds ? "set -gx %1 %2 $%1;" : "set -gx %1 %2;";
    if (shell == Shell::Tcsh)
        pattern = adds ? R"(setenv %1 %2"`printenv %1 | sed 's/^./:&/'`";)" : "setenv %1 %2;";
    return phrase(pattern, setting.variable, quotedFor(shell, setting.value)).toStdString();
}

} // namespace core

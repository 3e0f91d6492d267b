#include "core/startup/block.h"

#include "core/base/quoting.h"
#include "installer/plan/hunks.h"

#include <QRegularExpression>

namespace core {
namespace {

using Verb = Block::Setting::Verb;

constexpr std::string_view startMark = installer::blockStartMark;
constexpr std::string_view endMark = installer::blockEndMark;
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

/// The inverse of shellQuoted.
std::string unquoted(std::string_view word) {
    std::string text;
    bool inQuotes = false;
    for (size_t i = 0; i < word.size(); ++i) {
        if (word[i] == '\'')
            inQuotes = !inQuotes;
        else
            text += !inQuotes && word[i] == '\\' && i + 1 < word.size() ? word[++i] : word[i];
    }
    return text;
}

/// Where a new block goes: at the end, unless the file returns or hands over to another shell before that.
int lineForBlock(const std::vector<std::string>& lines) {
    static const QRegularExpression handover(R"(^[^#]*\bexec\s+\S*(bash|zsh|fish|tmux|screen|SHELL)\b|^return\b)");
    auto line =
        std::find_if(lines.begin(), lines.end(), [](const std::string& one) { return toText(one).contains(handover); });
    static const QRegularExpression insideCompound(R"(^(\s|then\b|else\b|elif\b|do\b|#))");
    while (line != lines.end() && line != lines.begin() && toText(*line).contains(insideCompound))
        --line;
    return static_cast<int>(line - lines.begin()) + 1;
}

std::string blockText(const Block& block, bool forFish) {
    if (block.settings.empty())
        return {};
    std::string text(startMark);
    text.append("\n").append(notice).append(forFish ? fishFunction : posixFunction);
    for (const auto& [verb, variable, value] : block.settings)
        text += "__cudnn_setup " + std::string(verbNames.at(static_cast<size_t>(verb))) + " " + variable + " " +
                shellQuoted(value) + "\n";
    return text + (forFish ? "functions -e" : "unset -f") + " __cudnn_setup\n" + std::string(endMark) + "\n";
}

} // namespace

std::optional<BlockPlace> placeOfBlock(const std::vector<std::string>& lines) {
    std::optional<BlockPlace> place;
    for (int number = 1; number <= std::ssize(lines); ++number) {
        const std::string line = trimmed(lines[static_cast<size_t>(number - 1)]);
        if (!place && line == startMark)
            place = BlockPlace{number, 0};
        else if (place && line == endMark)
            return BlockPlace{place->first, number};
    }
    return place;
}

Block readBlock(const std::vector<std::string>& lines) {
    Block block;
    const BlockPlace place = placeOfBlock(lines).value_or(BlockPlace{});
    for (int number = place.first; number < place.last; ++number) {
        const std::string line = trimmed(lines[static_cast<size_t>(number)]);
        const auto words = split(line, " ");
        const auto* verb = words.size() >= 4 && words[0] == "__cudnn_setup"
                               ? findIf(verbNames, [&](auto name) { return words[1] == name; })
                               : nullptr;
        if (verb != nullptr && line.find('\'') != std::string::npos)
            block.settings.push_back(
                {static_cast<Verb>(verb - verbNames.data()), words[2], unquoted(line.substr(line.find('\'')))});
    }
    return block;
}

Expected<std::vector<installer::Hunk>> hunksForBlock(const Path& file, const std::vector<std::string>& lines,
                                                     const Block& block, bool mustComeLast) {
    const std::string wanted = blockText(block, file.extension() == ".fish");
    const int line = lineForBlock(lines);
    std::vector<installer::Hunk> hunks;
    if (const auto place = placeOfBlock(lines)) {
        if (place->last == 0)
            return refuse(
                phrase(Text::tr("The cuDNN Setup block at line %1 of %2 has lost its last line."), place->first, file),
                phrase(Text::tr("Delete the block, or end it with the line: %1"), std::string(endMark)));
        std::string present;
        for (int number = place->first; number <= place->last; ++number)
            present += lines[static_cast<size_t>(number - 1)];
        if (wanted.empty() || !mustComeLast || line <= place->last + 1)
            return present == wanted ? hunks : std::vector<installer::Hunk>{{place->first, present, wanted}};
        hunks.push_back({place->first, present, {}});
    }
    if (wanted.empty())
        return hunks;
    const bool endsMidLine = line > std::ssize(lines) && !lines.empty() && !lines.back().ends_with('\n');
    hunks.push_back(endsMidLine ? installer::Hunk{line - 1, lines.back(), lines.back() + "\n" + wanted}
                                : installer::Hunk{line, {}, wanted});
    return hunks;
}

Expected<> requireExpressible(const Path& folder) {
    // The loader splits at both colons and semicolons, and expands these three names.
    static const QRegularExpression special(R"([:;\n\r]|\$\{?(ORIGIN|LIB|PLATFORM)\b)");
    if (const auto match = special.match(toText(folder)); match.hasMatch())
        return refuse(
            phrase(Text::tr("The loader cannot search %1, because its name contains %2."), folder,
                   match.captured().trimmed().isEmpty() ? Text::tr("a line break") : "\"" + match.captured() + "\""),
            Text::tr("Use a folder with a plainer name. XDG_DATA_HOME moves a personal install."));
    return {};
}

} // namespace core

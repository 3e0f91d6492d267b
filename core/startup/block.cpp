#include "core/startup/block.h"

#include "core/startup/block_text.h"
#include "installer/plan/hunks.h"

#include <QRegularExpression>

namespace core {
namespace {

using installer::Hunk;

/// Zero if no line from `from` on is that mark.
int lineWith(std::string_view mark, const std::vector<std::string>& lines, int from) {
    for (int number = from; number <= std::ssize(lines); ++number)
        if (trimmed(lines[static_cast<size_t>(number - 1)]) == mark)
            return number;
    return 0;
}

/// Goes up or down from a mark for as long as the lines are ours.
int edgeOfRemains(const std::vector<std::string>& lines, int number, int direction) {
    const auto isOurs = [&](int other) {
        return other >= 1 && other <= std::ssize(lines) && isLineOfBlock(lines[static_cast<size_t>(other - 1)]);
    };
    while (isOurs(number + direction))
        number += direction;
    return number;
}

Hunk insertion(const std::vector<std::string>& lines, int line, const std::string& text) {
    const bool followsUnendedLine = line > std::ssize(lines) && !lines.empty() && !lines.back().ends_with('\n');
    if (followsUnendedLine)
        return {.line = line - 1, .before = lines.back(), .after = lines.back() + "\n" + text};
    return {.line = line, .after = text};
}

} // namespace

std::optional<BlockPlace> placeOfBlock(const std::vector<std::string>& lines) {
    const int first = lineWith(installer::blockStartMark, lines, 1);
    const int last = lineWith(installer::blockEndMark, lines, first + 1);
    if (first == 0 && last == 0)
        return std::nullopt;
    return BlockPlace{.first = first != 0 ? first : edgeOfRemains(lines, last, -1),
                      .last = last != 0 ? last : edgeOfRemains(lines, first, 1)};
}

Block readBlock(const std::vector<std::string>& lines) {
    Block block;
    if (const std::optional<BlockPlace> place = placeOfBlock(lines))
        for (int number = place->first; number <= place->last; ++number)
            if (const std::optional<Block::Setting> setting = settingIn(lines[static_cast<size_t>(number - 1)]))
                block.settings.push_back(*setting);
    return block;
}

std::vector<Hunk> hunksForBlock(const BlockFile& file, const std::vector<std::string>& lines, const Block& block,
                                bool mustComeLast) {
    const std::string wanted = textOfBlock(block, file.shell);
    const int line = std::min(file.lineForBlock, static_cast<int>(lines.size()) + 1);
    const std::optional<BlockPlace> place = placeOfBlock(lines);
    if (!place)
        return wanted.empty() ? std::vector<Hunk>() : std::vector{insertion(lines, line, wanted)};

    std::string present;
    for (int number = place->first; number <= place->last; ++number)
        present += lines[static_cast<size_t>(number - 1)];
    const bool movesUp = file.isMisplaced && line < place->first;
    const bool movesDown = (file.isMisplaced || mustComeLast) && line > place->last + 1;
    if (wanted.empty() || (!movesUp && !movesDown)) {
        if (present == wanted)
            return {};
        return {{.line = place->first, .before = present, .after = wanted}};
    }
    std::vector<Hunk> hunks{{.line = place->first, .before = present}, insertion(lines, line, wanted)};
    if (movesUp)
        std::swap(hunks.front(), hunks.back());
    return hunks;
}

Expected<> requireExpressible(const Path& folder) {
    // The loader splits at both colons and semicolons, and expands these three names.
    static const QRegularExpression special(R"([:;\n\r]|\$\{?(ORIGIN|LIB|PLATFORM)\b)");
    if (const auto match = special.match(toText(folder)); match.hasMatch())
        return refuse(
            phrase(Text::tr("Programs cannot be told to look in %1, because its name contains %2."), folder,
                   match.captured().trimmed().isEmpty() ? Text::tr("a line break") : "\"" + match.captured() + "\""),
            Text::tr("Use a folder with a plainer name. XDG_DATA_HOME moves a personal install."));
    return {};
}

} // namespace core

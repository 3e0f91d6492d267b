#include "core/base/quoting.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace core {

std::string shellQuoted(std::string_view text) {
    std::string quoted = "'";
    for (const char letter : text) {
        // fish gives a backslash a meaning even inside single quotes, so it goes outside them too.
        if (letter == '\'' || letter == '\\')
            quoted += {'\'', '\\', letter, '\''};
        else
            quoted += letter;
    }
    return quoted + "'";
}

std::string shellWord(std::string_view text) {
    static const QRegularExpression odd(R"([^\w/.+-]|^$)");
    return toText(std::string(text)).contains(odd) ? shellQuoted(text) : std::string(text);
}

std::string tclQuoted(std::string_view text) {
    constexpr std::string_view special = R"(\$"[]{})";
    std::string word = "\"";
    for (const char character : text) {
        if (special.find(character) != std::string_view::npos)
            word += '\\';
        word += character;
    }
    return word + '"';
}

std::string shellLine(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words)
        line.append(line.empty() ? "" : " ").append(shellWord(word));
    return line;
}

} // namespace core

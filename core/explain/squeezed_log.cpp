#include "core/explain/squeezed_log.h"

#include "core/base/text.h"

#include <algorithm>

namespace core {
namespace {

constexpr char escape = '\033';
constexpr size_t nowhere = std::string_view::npos;

/// The length of the terminal code that begins a text: a colour "ESC[31m", a link "ESC]8;;...BEL", or tput's "ESC(B".
size_t escapeLength(std::string_view text) {
    const auto after = [&](size_t from, char least) {
        const auto isLast = [least](char letter) { return letter >= least; };
        return static_cast<size_t>(std::find_if(text.begin() + from, text.end(), isLast) - text.begin()) + 1;
    };
    if (text.starts_with("\033["))
        return after(2, '@');
    if (!text.starts_with("\033]"))
        return after(1, '0');
    // It ends at a bell, or at a code of its own.
    const size_t end = std::min(text.find_first_of("\a\033", 2), text.size());
    return text.substr(end).starts_with('\a') ? end + 1 : end;
}

/// Zeros go too. They are every other byte of UTF-16 that has lost its mark.
std::string withoutCodes(std::string_view line) {
    std::string plain(line);
    std::erase(plain, '\0');
    size_t kept = 0;
    for (size_t at = 0; at < plain.size();) {
        if (plain[at] == escape)
            at += escapeLength(std::string_view(plain).substr(at));
        else
            plain[kept++] = plain[at++];
    }
    plain.resize(kept);
    return plain;
}

/// "2024-05-01T12:00:00.123Z" or "[12:00:00]"
size_t stampLength(std::string_view line) {
    const size_t end = std::min(line.find_first_not_of("0123456789-:.,/TZ+[] "), line.size());
    const size_t colon = line.substr(0, end).find(':');
    if (colon == nowhere || colon < 2 || colon + 3 >= end || line[colon + 3] != ':')
        return 0;
    return std::min(line.find(' ', colon), end);
}

/// The length of what names a line's process: torchrun's "[rank0]:", Ray's "(Worker pid=7) ", Compose's "web-1  | ",
/// docker build's "#9 1.25 ", or a mail's "> ".
size_t labelLength(std::string_view line) {
    if (line.starts_with('[') || line.starts_with('(')) {
        const size_t end = line.find(line.front() == '[' ? ']' : ')');
        const bool standsApart = end != nowhere && line.substr(end + 1).find_first_of(": ") == 0;
        return standsApart ? end + 2 : 0;
    }
    if (const size_t seconds = line.find_first_not_of("0123456789", 1); line.starts_with('#') && seconds < line.size())
        return std::min(line.find_first_not_of("0123456789.", seconds + 1), line.size());
    if (line.starts_with('>'))
        return 1;
    const size_t afterWord = line.find_first_not_of(' ', line.find(' '));
    return afterWord != nowhere && line.substr(afterWord).starts_with("| ") ? afterWord + 1 : 0;
}

/// srun's "3: ". A wrapped "libcudnn.so." and "9: cannot open" looks the same, so the line before must have it too.
size_t taskNumberLength(std::string_view line, std::string_view lineBefore) {
    const size_t digits = line.find_first_not_of("0123456789 ");
    const bool isNumber = digits != 0 && digits != nowhere && line[digits] == ':';
    return isNumber && lineBefore.starts_with(line.substr(0, digits + 1)) ? digits + 1 : 0;
}

/// In a message that is wrapped, these would stand in the middle of a sentence.
std::string_view withoutLabels(std::string_view line, std::string_view lineBefore) {
    constexpr size_t longestLabel = 48;
    for (size_t length = taskNumberLength(line, lineBefore);;) {
        line.remove_prefix(std::min(line.find_first_not_of(' ', length), line.size()));
        const std::string_view beginning = line.substr(0, longestLabel);
        length = std::max(stampLength(beginning), labelLength(beginning));
        if (length == 0)
            return line;
    }
}

/// How many bytes of UTF-8 to leave out from here: one of white space, or those of a sign such as «, ‘, │ or a mark of
/// the encoding. Letters of every script stay.
size_t bytesOfNoLetter(unsigned char byte) {
    constexpr unsigned char latinSigns = 0xc2;
    constexpr unsigned char symbols = 0xe2;
    constexpr unsigned char specials = 0xef;
    if (byte == symbols || byte == specials)
        return 3;
    if (byte == latinSigns)
        return 2;
    return byte <= ' ' || byte == '|' ? 1 : 0;
}

void appendSqueezed(std::string& text, std::string_view line) {
    size_t length = text.size();
    text.resize(length + line.size());
    for (size_t at = 0; at < line.size();) {
        const char letter = line[at];
        const size_t leftOut = bytesOfNoLetter(static_cast<unsigned char>(letter));
        if (leftOut == 0)
            text[length++] = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        at += std::max<size_t>(leftOut, 1);
    }
    text.resize(length);
}

/// A progress bar writes each of its states after a carriage return.
std::string_view firstLineOf(std::string_view text) {
    const auto isEnd = [](char letter) { return letter == '\n' || letter == '\r'; };
    return {text.begin(), std::ranges::find_if(text, isEnd)};
}

} // namespace

SqueezedLog::SqueezedLog(std::string_view log) : m_log(log) {
    m_text.reserve(log.size());
    std::string lineBefore;
    for (size_t start = 0; start < log.size();) {
        const std::string_view written = firstLineOf(log.substr(start));
        const bool hasCodes = written.find(escape) != nowhere || written.find('\0') != nowhere;
        const std::string plain = hasCodes ? withoutCodes(written) : std::string();
        const std::string_view line = hasCodes ? plain : written;
        const size_t before = m_text.size();
        appendSqueezed(m_text, withoutLabels(line, lineBefore));
        if (m_text.size() > before) {
            m_lineStarts.push_back({static_cast<std::uint32_t>(before), static_cast<std::uint32_t>(start)});
            lineBefore = line;
        }
        start += written.size() + 1;
    }
}

QString SqueezedLog::lineAt(size_t offset) const {
    constexpr size_t lead = 300;
    constexpr size_t mostRead = 2000;
    constexpr int mostShown = 400;
    const LineStart line = *std::prev(std::ranges::upper_bound(m_lineStarts, offset, {}, &LineStart::inText));
    // In a very long line, the message is no further on than its place among the letters that were kept.
    const size_t skipped = offset - line.inText > lead ? offset - line.inText - lead / 3 : 0;
    return toText(withoutCodes(firstLineOf(m_log.substr(line.inLog + skipped, mostRead)))).simplified().left(mostShown);
}

std::string_view SqueezedLog::upToLineAt(size_t offset) const {
    const auto next = std::ranges::upper_bound(m_lineStarts, offset, {}, &LineStart::inText);
    return next == m_lineStarts.end() ? m_log : m_log.substr(0, next->inLog);
}

std::string squeezed(std::string_view message) {
    std::string text;
    appendSqueezed(text, message);
    return text;
}

} // namespace core

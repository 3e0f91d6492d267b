#include "core/explain/log_matcher.h"

#include "core/base/ranges.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/cudnn/cuda_libraries.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <cstring>

namespace core {
namespace {

/// Where a colour code that begins at `at` ends.
size_t skipEscape(std::string_view line, size_t at) {
    if (++at < line.size() && line[at] == '[')
        for (++at; at < line.size() && (line[at] < '@' || line[at] > '~');)
            ++at;
    return at;
}

/// The length of a leading "2024-05-01T12:00:00.123Z" or "[12:00:00]", which a wrapped line would have mid-sentence.
size_t stampLength(std::string_view line) {
    const size_t end = std::min(line.find_first_not_of("0123456789-:.,/TZ+[] "), line.size());
    const size_t colon = line.substr(0, end).find(':');
    if (colon == std::string_view::npos || colon < 2 || colon + 3 >= end || line[colon + 3] != ':')
        return 0;
    return std::min(line.find(' ', colon), end);
}

size_t lineLength(std::string_view text) {
    const auto isEnd = [](char letter) { return letter == '\n' || letter == '\r'; };
    return static_cast<size_t>(std::find_if(text.begin(), text.end(), isEnd) - text.begin());
}

/// A log in lower case, with only the printable ASCII that is no white space.
struct Squeezed {
    std::string text;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> lineStarts; ///< In `text`, and in the log.

    explicit Squeezed(std::string_view log) {
        text.resize(log.size());
        size_t length = 0;
        for (size_t start = 0; start < log.size();) {
            // A progress bar writes each of its states after a carriage return.
            const std::string_view line = log.substr(start, lineLength(log.substr(start)));
            const size_t before = length;
            size_t at = 0;
            while (at < line.size() && line[at] == '\033')
                at = skipEscape(line, at) + 1;
            for (at += at < line.size() ? stampLength(line.substr(at)) : 0; at < line.size(); ++at) {
                const auto letter = static_cast<unsigned char>(line[at]);
                if (letter == '\033')
                    at = skipEscape(line, at);
                else if (letter > ' ' && letter < 127)
                    text[length++] = static_cast<char>(letter >= 'A' && letter <= 'Z' ? letter + 32 : letter);
            }
            if (length > before)
                lineStarts.emplace_back(before, start);
            start += line.size() + 1;
        }
        text.resize(length);
    }

    QString lineAt(size_t offset, std::string_view log) const {
        static const QRegularExpression colour(R"(\x1b\[[^@-~]*[@-~]|\x00)");
        const auto next = std::partition_point(lineStarts.begin(), lineStarts.end(),
                                               [&](const auto& line) { return line.first <= offset; });
        const auto [inText, inLog] = *std::prev(next);
        // In a very long line, the message is no further on than its place among the letters that were kept.
        constexpr size_t lead = 300;
        const std::string_view rest =
            log.substr(inLog + (offset - inText > lead ? offset - inText - lead / 3 : 0), 2000);
        return toText(std::string(rest.substr(0, lineLength(rest)))).remove(colour).simplified().left(400);
    }
};

/// The log is in lower case by now, and libnvJitLink is not.
std::string libraryNamed(const QString& lowerCase) {
    for (const CudaLibrary& library : cudaLibraries())
        if (lowerCase.startsWith(toText(library.stem).toLower() + ".so"))
            return library.stem + lowerCase.mid(std::ssize(library.stem)).toStdString();
    return lowerCase.toStdString();
}

std::optional<LogMatcher::Hit> firstHit(const QJsonObject& rule, const Squeezed& squeezed, std::string_view log) {
    constexpr size_t reach = 240;
    constexpr int mostTries = 20'000; // Bounds the time that a log of near misses takes.
    const auto squeeze = [&](const char* key) { return rule[key].toString().remove(' '); };
    const std::string literal = squeeze("find").toStdString();
    const QRegularExpression before(squeeze("after") + "$");
    const QRegularExpression after("^" + squeeze("then"));
    const std::string_view text = squeezed.text;
    size_t from = 0;
    for (int tries = 0; tries < mostTries; ++tries) {
        const auto* found =
            static_cast<const char*>(memmem(text.data() + from, text.size() - from, literal.data(), literal.size()));
        if (found == nullptr)
            break;
        const auto at = static_cast<size_t>(found - text.data());
        from = at + literal.size();
        const auto left = before.match(toText(std::string(text.substr(at - std::min(at, reach), std::min(at, reach)))));
        const auto right = after.match(toText(std::string(text.substr(from, reach))));
        if (!left.hasMatch() || !right.hasMatch())
            continue;
        const auto major = Version::parse(left.captured("major") + right.captured("major"));
        const LogMatch match{.line = squeezed.lineAt(at, log),
                             .causes = rule["causes"].toVariant().toStringList(),
                             .wantedMajor = major ? std::optional(major->major()) : std::nullopt,
                             .loaded = Version::parse(right.captured("got")),
                             .library = libraryNamed(left.captured("library") + right.captured("library")),
                             .isOfABuild = rule["build"].toBool(),
                             .isVague = rule["name"] == "vague"};
        return LogMatcher::Hit{at, match, rule["name"].toString(), rule["instead"].toString()};
    }
    return std::nullopt;
}

} // namespace

void LogMatcher::add(std::string_view piece) {
    constexpr size_t stretch = 4 << 20;
    // Enough for a message that is wrapped over lines, each with its time stamp and colours.
    constexpr size_t overlap = 32 << 10;
    while (!piece.empty()) {
        const size_t taken = std::min(piece.size(), stretch - m_pending.size());
        m_pending += piece.substr(0, taken);
        piece.remove_prefix(taken);
        if (m_pending.size() == stretch) {
            search();
            m_pending.erase(0, stretch - overlap);
        }
    }
}

void LogMatcher::search() {
    static const QJsonArray rules = builtInTable("errors")["rules"].toArray();

    const Squeezed squeezed(m_pending);
    std::vector<Hit> found;
    for (qsizetype rule = 0; rule < rules.size(); ++rule) {
        const std::optional<Hit> hit =
            m_matchedRules.contains(rule) ? std::nullopt : firstHit(rules[rule].toObject(), squeezed, m_pending);
        if (hit) {
            m_matchedRules.insert(rule);
            found.push_back(*hit);
        }
    }
    std::stable_sort(found.begin(), found.end(), [](const Hit& a, const Hit& b) { return a.offset < b.offset; });
    append(m_hits, found);
}

std::vector<LogMatch> LogMatcher::finish() {
    search();
    std::vector<LogMatch> matches;
    for (const Hit& hit : m_hits) {
        const bool isSilenced = !hit.name.isEmpty() && std::ranges::any_of(m_hits, [&](const Hit& other) {
            return other.instead == hit.name;
        });
        if (!hit.match.causes.isEmpty() && !isSilenced)
            matches.push_back(hit.match);
    }
    return matches;
}

std::vector<LogMatch> matchLog(std::string_view log) {
    LogMatcher matcher;
    matcher.add(log);
    return matcher.finish();
}

} // namespace core

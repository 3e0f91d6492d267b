#include "core/explain/log_matcher.h"

#include "core/base/ranges.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/cudnn/support.h"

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

/// A log in lower case, with only the printable ASCII that is no white space.
struct Squeezed {
    std::string text;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> lineStarts; ///< In `text`, and in the log.

    explicit Squeezed(std::string_view log) {
        text.resize(log.size());
        size_t length = 0;
        for (size_t start = 0; start < log.size();) {
            const std::string_view line = log.substr(start, log.find('\n', start) - start);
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
        const std::string_view rest = log.substr(std::prev(next)->second, 2000);
        return toText(std::string(rest.substr(0, rest.find('\n')))).remove(colour).simplified().left(400);
    }
};

struct Hit {
    size_t offset = 0;
    LogMatch match;
    QString name, instead;
};

std::optional<Hit> firstHit(const QJsonObject& rule, const Squeezed& squeezed, std::string_view log) {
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
        return Hit{at,
                   {squeezed.lineAt(at, log), rule["causes"].toVariant().toStringList(),
                    major ? std::optional(major->major()) : std::nullopt, Version::parse(right.captured("got"))},
                   rule["name"].toString(),
                   rule["instead"].toString()};
    }
    return std::nullopt;
}

} // namespace

std::vector<LogMatch> matchLog(std::string_view log) {
    static const QJsonArray rules = builtInTable("errors")["rules"].toArray();
    const Squeezed squeezed(log.substr(0, largestLog));
    std::vector<Hit> hits;
    for (const auto rule : rules)
        if (const auto hit = firstHit(rule.toObject(), squeezed, log))
            hits.push_back(*hit);
    std::stable_sort(hits.begin(), hits.end(), [](const Hit& a, const Hit& b) { return a.offset < b.offset; });
    std::vector<LogMatch> matches;
    for (const Hit& hit : hits)
        if (!hit.match.causes.isEmpty() &&
            (hit.name.isEmpty() || !anyOf(hits, [&](const Hit& other) { return other.instead == hit.name; })))
            matches.push_back(hit.match);
    return matches;
}

} // namespace core

#include "core/explain/log_matcher.h"

#include "core/base/ranges.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/explain/squeezed_log.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <cstring>

namespace core {
namespace {

const QJsonObject& errorTable() {
    static const QJsonObject table = builtInTable("errors");
    return table;
}

/// The log is in lower case by now, and libnvJitLink is not.
std::string libraryNamed(const QString& lowerCase) {
    for (const CudaLibrary& library : cudaLibraries())
        if (lowerCase.startsWith(toText(library.stem).toLower() + ".so"))
            return library.stem + lowerCase.mid(std::ssize(library.stem)).toStdString();
    return lowerCase.toStdString();
}

std::optional<FailedBuild::Sign> signNamed(const QString& name) {
    // In the order of the enumeration.
    static const QStringList names{"other",           "no nvcc",          "no cuda header", "no library header",
                                   "no cudnn header", "no cudnn library", "no libdevice",   "other cuda",
                                   "architecture",    "mixed releases",   "ptx too new",    "gcc",
                                   "glibc",           "isolation"};
    return names.contains(name) ? std::optional(static_cast<FailedBuild::Sign>(names.indexOf(name))) : std::nullopt;
}

/// 12.0 for the 120 of sm_120.
std::optional<Version> capabilityNumbered(int number) {
    return number > 0 ? std::optional(Version{number / 10, number % 10}) : std::nullopt;
}

/// The first place where a rule's message stands in one of its wordings.
std::optional<LogMatcher::Hit> firstHit(const QJsonObject& rule, const QString& wording, const SqueezedLog& log) {
    constexpr size_t reach = 240;
    const std::string literal = squeezed(wording.toStdString());
    const QRegularExpression before(rule["after"].toString().remove(' ') + "$");
    const QRegularExpression after("^" + rule["then"].toString().remove(' '));
    const std::string_view text = log.text();
    for (size_t from = 0;;) {
        const auto* found =
            static_cast<const char*>(memmem(text.data() + from, text.size() - from, literal.data(), literal.size()));
        if (found == nullptr)
            return std::nullopt;
        const auto at = static_cast<size_t>(found - text.data());
        from = at + literal.size();
        const auto left = before.match(QString::fromLatin1(text.substr(at - std::min(at, reach), std::min(at, reach))));
        const auto right = after.match(QString::fromLatin1(text.substr(from, reach)));
        if (!left.hasMatch() || !right.hasMatch())
            continue;
        const auto major = Version::parse(left.captured("major") + right.captured("major"));
        const LogMatch match{.line = log.lineAt(at),
                             .causes = rule["causes"].toVariant().toStringList(),
                             .wantedMajor = major ? std::optional(major->major()) : std::nullopt,
                             .loaded = Version::parse(right.captured("got")),
                             .library = libraryNamed(left.captured("library") + right.captured("library")),
                             .sign = signNamed(rule["build"].toString()),
                             .isOfExtension = rule["extension"].toBool(),
                             .architecture = capabilityNumbered(right.captured("architecture").toInt()),
                             .isVague = rule["name"] == "vague"};
        return LogMatcher::Hit{at, match, rule["name"].toString(), rule["instead"].toString()};
    }
}

/// In English, or else in a language that glibc or the linker speak.
std::optional<LogMatcher::Hit> firstHit(const QJsonObject& rule, const SqueezedLog& log) {
    const QString english = rule["find"].toString();
    for (const QString& wording :
         QStringList{english} + errorTable()["translations"][english].toVariant().toStringList())
        if (std::optional<LogMatcher::Hit> hit = firstHit(rule, wording, log))
            return hit;
    return std::nullopt;
}

/// The environment of the last file in a traceback that lies in one, such as /work/.venv; empty if there is none.
Path environmentNamedIn(std::string_view log) {
    constexpr size_t longestPath = 500;
    static const QRegularExpression prefix(R"((/[^\s"':]+)/lib(64)?/python[\d.]+t?$)");
    const size_t site = log.rfind("/site-packages/");
    if (site == std::string_view::npos)
        return {};
    const size_t start = site - std::min(site, longestPath);
    return prefix.match(toText(std::string(log.substr(start, site - start)))).captured(1).toStdString();
}

} // namespace

bool LogMatch::isOfCudnnBuild() const {
    using Sign = FailedBuild::Sign;
    return sign == Sign::NoCudnnHeader || sign == Sign::NoCudnnLibrary || sign == Sign::Other;
}

void LogMatcher::add(std::string_view piece) {
    if (!m_decoder) {
        // PowerShell and Notepad save UTF-16.
        const auto encoding = QStringConverter::encodingForData(piece).value_or(QStringConverter::Utf8);
        m_decoder = encoding == QStringConverter::Utf8 ? QStringDecoder() : QStringDecoder(encoding);
    }
    if (m_decoder->isValid())
        addUtf8(QString(m_decoder->decode(piece)).toStdString());
    else
        addUtf8(piece);
}

void LogMatcher::addUtf8(std::string_view piece) {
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
    const QJsonArray rules = errorTable()["rules"].toArray();
    const SqueezedLog log(m_pending);
    std::vector<Hit> found;
    for (qsizetype rule = 0; rule < rules.size(); ++rule) {
        const std::optional<Hit> hit =
            m_matchedRules.contains(rule) ? std::nullopt : firstHit(rules[rule].toObject(), log);
        if (hit) {
            m_matchedRules.insert(rule);
            found.push_back(*hit);
        }
    }
    std::stable_sort(found.begin(), found.end(), [](const Hit& a, const Hit& b) { return a.offset < b.offset; });
    for (Hit& hit : found)
        hit.match.environment = environmentNamedIn(log.upToLineAt(hit.offset));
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

std::optional<FailedBuild> failedBuildIn(const std::vector<LogMatch>& matches) {
    FailedBuild build;
    for (const LogMatch& match : matches) {
        if (!match.sign)
            continue;
        build.signs.insert(*match.sign);
        build.isOfExtension = build.isOfExtension || match.isOfExtension || !match.environment.empty();
        build.architecture = build.architecture ? build.architecture : match.architecture;
    }
    return build.signs.empty() ? std::nullopt : std::optional(build);
}

} // namespace core

#include "core/model/requirement.h"

#include "core/model/marker.h"

#include <QRegularExpression>

namespace core {
namespace {

void readBounds(const QString& specifier, Requirement& requirement) {
    static const QRegularExpression clause(R"((===?|~=|>=?|<=?)(\d{1,9}(?:\.\d{1,9}){0,3})(\.\*)?)");
    for (const QRegularExpressionMatch& part : clause.globalMatch(specifier)) {
        const QString sign = part.captured(1);
        const Version version = Version::parse(part.captured(2)).value_or(Version());
        const auto count = static_cast<size_t>(part.captured(2).count('.') + 1);
        const bool isRange = sign == "~=" || !part.captured(3).isEmpty();
        if (!sign.startsWith('<'))
            requirement.least = version;
        if (!sign.startsWith('>')) {
            requirement.most =
                isRange ? version.first(sign == "~=" ? std::max<size_t>(count - 1, 1) : count).next() : version;
            requirement.excludesMost = isRange || sign == "<";
        }
    }
}

} // namespace

std::optional<Requirement> Requirement::parse(const QString& text) {
    static const QRegularExpression shape(R"(^\s*(\w[\w.-]*)\s*(?:\[([^\]]*)\])?\s*\(?([^;)]*)\)?\s*(?:;(.*))?)");
    static const QRegularExpression extra(R"(extra\s*==\s*["']([^"']+))");
    static const Environment here = markerValuesHere();
    const auto match = shape.match(text);
    if (!match.hasMatch() || markerHolds(match.captured(4), here) == false)
        return std::nullopt;
    const QString specifier = match.captured(3).simplified().remove(' ');
    Requirement requirement{.wheel = normalisedName(match.captured(1)),
                            .extras = split(match.captured(2).remove(' ').toStdString(), ","),
                            .specifier = specifier.toStdString(),
                            .onlyWithExtra = extra.match(match.captured(4)).captured(1).toStdString()};
    readBounds(specifier, requirement);
    return requirement;
}

std::string Requirement::text() const {
    return (extras.empty() ? phrase("%1%2", wheel, specifier)
                           : phrase("%1[%2]%3", wheel, joined(extras, ","), specifier))
        .toStdString();
}

std::optional<int> Requirement::cudaMajor() const {
    const int major = toText(wheel).section("-cu", -1).toInt();
    return major != 0 ? std::optional(major) : std::nullopt;
}

bool Requirement::admits(const Version& version) const {
    const bool isTooNew = most && (excludesMost ? version >= most : version > most);
    return !isTooNew && !(least && version < least);
}

bool Requirement::canHoldWith(const Requirement& other) const {
    const auto endsBefore = [](const Requirement& low, const Requirement& high) {
        return low.most && high.least && (low.excludesMost ? low.most <= high.least : low.most < high.least);
    };
    // The wheels for two CUDA majors write the same files.
    return wheel == other.wheel && !endsBefore(*this, other) && !endsBefore(other, *this);
}

std::vector<std::string> textsOf(const std::vector<Requirement>& requirements) {
    std::vector<std::string> texts;
    texts.reserve(requirements.size());
    for (const Requirement& requirement : requirements)
        texts.push_back(requirement.text());
    return texts;
}

std::string normalisedName(const QString& name) {
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-").toStdString();
}

std::string labelIn(const std::string& version) {
    return toText(version).section('+', 1).toStdString();
}

Version releaseIn(const std::string& version) {
    static const QRegularExpression numbers(R"(^\d{1,9}(\.\d{1,9}){0,3})");
    return Version::parse(numbers.match(toText(version)).captured()).value_or(Version());
}

} // namespace core

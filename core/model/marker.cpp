#include "core/model/marker.h"

#include "core/base/version.h"
#include "core/model/elf.h"

#include <QRegularExpression>

namespace core {
namespace {

using Truth = std::optional<bool>;

Truth both(Truth one, Truth other) {
    if (one == false || other == false)
        return false;
    return one && other ? Truth(true) : std::nullopt;
}

Truth either(Truth one, Truth other) {
    if (one == true || other == true)
        return true;
    return one && other ? Truth(false) : std::nullopt;
}

Truth compared(const QString& left, const QString& sign, const QString& right) {
    if (sign == "in" || sign == "not in")
        return right.contains(left) == (sign == "in");
    if ((sign == "==" || sign == "!=") && !right.endsWith('*'))
        return (left == right) == (sign == "==");
    const std::optional<Version> one = Version::parse(left);
    const std::optional<Version> other = Version::parse(right);
    if (!one || !other || (!sign.startsWith('<') && !sign.startsWith('>')))
        return std::nullopt;
    return one == other ? sign.endsWith('=') : (one < other) == sign.startsWith('<');
}

/// By recursive descent: "or" joins what "and" has joined.
class MarkerReader {
public:
    MarkerReader(const QString& marker, const Environment& values) : m_values(values) {
        static const QRegularExpression token(R"("[^"]*"|'[^']*'|not in\b|[<>=!~]+|[\w.]+|\S)");
        for (const QRegularExpressionMatch& match : token.globalMatch(marker.simplified()))
            m_tokens << match.captured();
    }

    Truth read() {
        const Truth truth = readAlternatives(0);
        return m_tokens.isEmpty() ? truth : std::nullopt;
    }

private:
    QString take() { return m_tokens.isEmpty() ? QString() : m_tokens.takeFirst(); }

    bool skip(const char* token) { return m_tokens.startsWith(token) && !take().isEmpty(); }

    Truth readAlternatives(int depth) {
        Truth truth = readConjunction(depth);
        while (skip("or"))
            truth = either(truth, readConjunction(depth));
        return truth;
    }

    Truth readConjunction(int depth) {
        Truth truth = readCondition(depth);
        while (skip("and"))
            truth = both(truth, readCondition(depth));
        return truth;
    }

    Truth readCondition(int depth) {
        constexpr int deepest = 32;
        if (depth < deepest && skip("(")) {
            const Truth truth = readAlternatives(depth + 1);
            return skip(")") ? truth : std::nullopt;
        }
        const std::optional<QString> left = valueOf(take());
        const QString sign = take();
        const std::optional<QString> right = valueOf(take());
        return left && right ? compared(*left, sign, *right) : std::nullopt;
    }

    std::optional<QString> valueOf(const QString& token) const {
        if (token.size() > 1 && (token.startsWith('"') || token.startsWith('\'')))
            return token.mid(1).chopped(1);
        const auto found = m_values.find(token.toStdString());
        return found != m_values.end() ? std::optional(toText(found->second)) : std::nullopt;
    }

    const Environment& m_values;
    QStringList m_tokens;
};

} // namespace

std::optional<bool> markerHolds(const QString& marker, const Environment& values) {
    return marker.trimmed().isEmpty() ? true : MarkerReader(marker, values).read();
}

Environment markerValuesHere() {
    return {{"sys_platform", "linux"},
            {"platform_system", "Linux"},
            {"os_name", "posix"},
            {"platform_machine", nameOf(hostCpu()).toStdString()}};
}

std::string markerForHere() {
    return phrase("sys_platform == 'linux' and platform_machine == '%1'", nameOf(hostCpu())).toStdString();
}

std::string markerForElsewhere() {
    return phrase("sys_platform != 'linux' or platform_machine != '%1'", nameOf(hostCpu())).toStdString();
}

} // namespace core

#include "core/base/version.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <charconv>

namespace core {

std::optional<Version> Version::parse(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string& piece : split(text, ".")) {
        int number = -1;
        if (std::from_chars(piece.data(), piece.data() + piece.size(), number).ptr != piece.data() + piece.size() ||
            number < 0)
            return std::nullopt;
        numbers.push_back(number);
    }
    if (numbers.empty() || numbers.size() > 4)
        return std::nullopt;
    return Version(numbers);
}

Version Version::first(size_t count) const {
    std::vector<int> numbers = m_numbers;
    numbers.resize(std::min(count, numbers.size()));
    return Version(numbers);
}

Version Version::next() const {
    std::vector<int> numbers = m_numbers;
    numbers.back() += numbers.back() < std::numeric_limits<int>::max() ? 1 : 0;
    return Version(numbers);
}

QString Version::toString() const {
    return joined(m_numbers, ".");
}

std::strong_ordering Version::operator<=>(const Version& other) const {
    for (size_t index = 0; index < 4; ++index)
        if (at(index) != other.at(index))
            return at(index) <=> other.at(index);
    return std::strong_ordering::equal;
}

std::optional<int> definedNumber(std::string_view header, const char* name) {
    const QRegularExpression definition(QString(R"(#\s*define\s+%1\s+(\d{1,9})\b)").arg(name));
    const auto match = definition.match(QString::fromUtf8(header.data(), std::ssize(header)));
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

std::optional<Version> versionInHeader(std::string_view header) {
    const auto major = definedNumber(header, "CUDNN_MAJOR");
    const auto minor = definedNumber(header, "CUDNN_MINOR");
    const auto patch = definedNumber(header, "CUDNN_PATCHLEVEL");
    return major && minor && patch ? std::optional(Version{*major, *minor, *patch}) : std::nullopt;
}

} // namespace core

#pragma once

// Making the sentences that users read, and taking plain text apart.

#include <QCoreApplication>
#include <QStringList>

#include <string>
#include <vector>

/// The translation context of everything outside the window's own classes.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

namespace core {

template <class T>
QString toText(const T& value) {
    if constexpr (std::is_arithmetic_v<T>)
        return QString::number(value);
    else if constexpr (std::is_constructible_v<QString, T>)
        return value;
    else if constexpr (requires { value.toString(); })
        return value.toString();
    else
        return QString::fromStdString(value);
}

/// Fills %1, %2… in one pass, so that a % in a user's path stays a %.
template <class... Values>
QString phrase(const QString& pattern, const Values&... values) {
    return pattern.arg(toText(values)...);
}

template <class Range>
QString joined(const Range& items, const QString& separator = ", ") {
    QStringList texts;
    for (const auto& item : items)
        texts << toText(item);
    return texts.join(separator);
}

QString sizeText(std::uint64_t bytes);

std::string trimmed(std::string_view text);
/// Empty pieces are kept, but an empty text has no piece at all.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// The number of letters to insert, delete or change to make one text of the other.
int editDistance(const QString& a, const QString& b);

/// With the name and password taken out of every address in it.
QString withoutPasswords(QString text);

} // namespace core

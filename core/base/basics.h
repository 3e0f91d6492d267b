#pragma once

#include "installer/os/file.h"
#include "installer/os/process.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

/// The translation context of everything outside the window's own classes.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

namespace core {

namespace fs = std::filesystem;
using installer::Environment;
using installer::Overloaded;
using installer::Path;

/// Why something was not done, in the user's words.
struct Error {
    enum class Kind {
        Refused,    ///< Nothing was changed.
        Cancelled,  ///< By the user's own choice; nothing was changed.
        RolledBack, ///< It failed part-way.
        PartlyDone, ///< The system part is in force, and the user part failed.
    };

    QString cause;
    QString nextStep;
    Kind kind = Kind::Refused;
};

template <class T = void>
using Expected = tl::expected<T, Error>;

inline tl::unexpected<Error> refuse(QString cause, QString nextStep = {}) {
    return tl::unexpected(Error{std::move(cause), std::move(nextStep)});
}

inline tl::unexpected<Error> cancelled() {
    return tl::unexpected(Error{Text::tr("Cancelled. Nothing was changed."), {}, Error::Kind::Cancelled});
}

/// Words a fault of the installer's.
Error explain(const installer::Fault& fault);

template <class T>
Expected<T> explained(installer::Result<T> result) {
    return std::move(result).map_error(explain);
}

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

/// The first element that `test` accepts, or null.
template <class Range, class Test>
auto* findIf(Range& range, Test test) {
    const auto found = std::find_if(std::begin(range), std::end(range), test);
    return found == std::end(range) ? nullptr : &*found;
}

template <class Range, class Test>
bool anyOf(const Range& range, Test test) {
    return findIf(range, test) != nullptr;
}

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
    return anyOf(range, [&](const auto& item) { return item == value; });
}

template <class T, class Value>
void appendOnce(std::vector<T>& items, const Value& value) {
    if (!contains(items, value))
        items.push_back(value);
}

/// The path with every link resolved; empty if it leads nowhere.
Path realPath(const Path& path);
/// The same, but the part that does not exist yet is kept as written.
Path realPathToBe(const Path& path);
bool isFolder(const Path& path);
bool isFile(const Path& path);
bool isLink(const Path& path);
bool isWithin(const Path& path, const Path& folder);
/// A small file's text; empty if it cannot be read.
std::string textOf(const Path& path);
/// Writes a whole file or none of it.
Expected<> saveFile(const Path& file, const QByteArray& bytes);
std::string trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, std::string_view separators);
std::string valueIn(const Environment& environment, const std::string& name);

/// One word that bash, zsh and fish all read as exactly this text.
std::string shellQuoted(std::string_view text);
/// The same, but a plain word goes without quotes.
std::string shellWord(std::string_view text);

/// A file from resources/.
QString builtInText(const QString& name);

} // namespace core

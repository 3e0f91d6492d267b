#include "core/base/basics.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>
#include <QSaveFile>

namespace core {

QString sizeText(std::uint64_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), bytes >= 1'000'000'000 ? 1 : 0,
                                       QLocale::DataSizeSIFormat);
}

Path realPath(const Path& path) {
    std::error_code ignored;
    return fs::canonical(path, ignored);
}

Path realPathToBe(const Path& path) {
    if (Path real = realPath(path); !real.empty() || !path.has_relative_path())
        return real;
    return realPathToBe(path.parent_path()) / path.filename();
}

bool isFolder(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isFile(const Path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isLink(const Path& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

bool isWithin(const Path& path, const Path& folder) {
    return !folder.empty() &&
           std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

std::string textOf(const Path& path) {
    return installer::readText(path).value_or("");
}

Expected<> saveFile(const Path& file, const QByteArray& bytes) {
    QSaveFile output(toText(file));
    if (!output.open(QIODevice::WriteOnly) || output.write(bytes) != bytes.size() || !output.commit())
        return refuse(phrase(Text::tr("%1 could not be written: %2."), file, output.errorString()));
    return {};
}

std::string trimmed(std::string_view text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos
               ? ""
               : std::string(text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first));
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (size_t start = 0; !text.empty() && start <= text.size();) {
        const size_t end = std::min(text.find_first_of(separators, start), text.size());
        pieces.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

std::string valueIn(const Environment& environment, const std::string& name) {
    const auto found = environment.find(name);
    return found == environment.end() ? "" : found->second;
}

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

QString builtInText(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace core

#include "core/system/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

#include <fstream>
#include <glob.h>

namespace core {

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

std::string textOf(const Path& path) {
    return installer::readText(path).value_or("");
}

QString decodedTextOf(const Path& path) {
    return QTextStream(QByteArray::fromStdString(textOf(path))).readAll();
}

bool haveSameBytes(const Path& a, const Path& b) {
    std::ifstream other(b, std::ios::binary);
    std::string theirs;
    const auto compare = [&](std::string_view piece) -> installer::Result<> {
        theirs.resize(piece.size());
        if (!other.read(theirs.data(), std::ssize(theirs)) || piece != theirs)
            return installer::fail(installer::ErrorCode::Conflict);
        return {};
    };
    const installer::Result<installer::Fd> file = installer::openForReading(a);
    return file && other && installer::readInto(file->get(), compare, a) && other.peek() == EOF;
}

Path nearestFolder(Path folder) {
    while (!isFolder(folder) && folder.has_relative_path())
        folder = folder.parent_path();
    return folder;
}

Expected<> saveFile(const Path& file, const QByteArray& bytes) {
    QSaveFile output(toText(file));
    if (!output.open(QIODevice::WriteOnly) || output.write(bytes) != bytes.size() || !output.commit())
        return refuse(phrase(Text::tr("%1 could not be written: %2."), file, output.errorString()));
    return {};
}

std::vector<Path> entriesNamed(const Path& folder, std::string_view prefix) {
    std::vector<Path> entries = installer::listFolder(folder);
    std::erase_if(entries, [&](const Path& entry) { return !entry.filename().native().starts_with(prefix); });
    return entries;
}

std::vector<Path> matching(const Path& folder, const Path& pattern) {
    static const QRegularExpression special(R"(([*?[\\]))");
    const Path whole = Path(toText(folder).replace(special, "\\\\1").toStdString()) / pattern;
    glob_t found{};
    const std::unique_ptr<glob_t, void (*)(glob_t*)> release(&found, globfree);
    if (glob(whole.c_str(), 0, nullptr, &found) != 0)
        return {};
    std::vector<Path> files(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    std::sort(files.begin(), files.end(), [](const Path& a, const Path& b) { return a.native() < b.native(); });
    return files;
}

Path commandNamed(const Path& word, const Environment& environment) {
    std::error_code ignored;
    if (word.has_parent_path())
        return isFile(word) ? fs::absolute(word, ignored).lexically_normal() : Path();
    for (const std::string& folder : split(valueIn(environment, "PATH"), ":"))
        if (isFile(folder / word))
            return fs::absolute(folder / word, ignored).lexically_normal();
    return {};
}

tl::unexpected<Error> unwritableTemporaryFolder(const QString& reason) {
    return refuse(phrase(Text::tr("%1 could not be written: %2."), QDir::tempPath(), reason),
                  Text::tr("Set TMPDIR to a folder that you can write to."));
}

} // namespace core

#include "core/programs/preload.h"

#include "core/base/resources.h"
#include "probe/parts.h"

#include <QRegularExpression>

namespace core {
namespace {

Path preloadFile(const Program& program) {
    return program.ownSite() / "cudnn-setup.pth";
}

/// Python reads the file in the locale's encoding, so it is all ASCII.
QString bytesLiteral(const std::string& bytes) {
    return "b'" + QByteArray::fromStdString(bytes).toPercentEncoding("/").replace("%", "\\x") + "'";
}

} // namespace

std::vector<Preload> preloadsIn(const std::string& text) {
    static const QRegularExpression entry(R"(\(b'([^']*)', (\d+)\))");
    std::vector<Preload> files;
    for (const QRegularExpressionMatch& match : entry.globalMatch(toText(text)))
        files.emplace_back(
            QByteArray::fromPercentEncoding(match.captured(1).replace("\\x", "%").toLatin1()).toStdString(),
            match.captured(2).toULongLong());
    return files;
}

std::vector<Path> preloadsOf(const Program& program) {
    std::vector<Path> files;
    for (const auto& [file, size] : preloadsIn(program.isPython() ? textOf(preloadFile(program)) : "")) {
        if (FileFacts::of(file).size != size)
            return {};
        files.push_back(file);
    }
    return files;
}

installer::EditText preloadEdit(const Program& program, const std::vector<Preload>& files) {
    QStringList entries;
    for (const auto& [file, size] : files)
        entries << phrase("(%1, %2)", bytesLiteral(file), size);
    QStringList modules{"b'ctypes'"};
    for (const Need& need : program.needs)
        if (!need.module.empty())
            modules << bytesLiteral(need.module);

    // A .pth file runs only lines that begin with "import", so the script becomes one string.
    QString script = builtInText("python/preload.py");
    script.remove(QRegularExpression(R"(^\s*(#.*)?\n)", QRegularExpression::MultilineOption));
    const QString text = phrase(
        "# Kept by cuDNN Setup, to give this environment the cuDNN that it needs. \"cudnn-setup undo\" removes it.\n"
        "import sys; (lambda names: (exec('%1', names), names['arm']([%2], [%3])))({})\n",
        script.replace('\n', "\\n"), modules.join(", "), entries.join(", "));
    return {preloadFile(program), {{1, textOf(preloadFile(program)), text.toStdString()}}};
}

std::vector<Path> inLoadingOrder(const Path& folder, int major, std::vector<std::string> stems) {
    const std::vector<probe::Part> parts = probe::requiredParts(major, 0);
    const auto rank = [&](const std::string& stem) {
        return std::pair(stem == "libcudnn", std::find_if(parts.begin(), parts.end(),
                                                          [&](const probe::Part& part) { return part.stem == stem; }));
    };
    std::stable_sort(stems.begin(), stems.end(),
                     [&](const std::string& a, const std::string& b) { return rank(a) < rank(b); });
    std::vector<Path> files;
    files.reserve(stems.size());
    for (const std::string& stem : stems)
        files.push_back(folder / LibraryName{stem}.soname(major));
    return files;
}

std::vector<Path> filesOf(const Installation& copy) {
    std::vector<std::string> stems;
    for (const auto& [stem, realFile] : copy.realFiles)
        stems.push_back(stem);
    return inLoadingOrder(copy.folder, copy.major, stems);
}

Path privateCopiesFolder(const Program& program, const Caller& caller, bool forAllUsers) {
    if (program.isPython())
        return program.ownSite() / "cudnn-setup/beside";
    return forAllUsers ? Path("/usr/local/lib/cudnn-setup/beside") : caller.dataFolder() / "beside";
}

bool isPrivateCopy(const Path& libraries) {
    return libraries.parent_path().parent_path().native().ends_with("/cudnn-setup/beside");
}

} // namespace core

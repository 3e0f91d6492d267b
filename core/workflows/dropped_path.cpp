#include "core/workflows/dropped_path.h"

#include "core/releases/offline_bundle.h"
#include "core/scan/elf_file.h"
#include "core/scan/python/projects.h"
#include "core/scan/python/sites.h"
#include "core/scan/toolkits.h"
#include "core/system/caller.h"
#include "core/system/files.h"

#include <QFile>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace core {
namespace {

using Kind = DroppedPath::Kind;

Kind kindOfFolder(const Path& folder) {
    const Caller caller = currentCaller();
    if (isFile(interpreterIn(folder)) || !environmentOfProject(folder, caller, caller.environment).empty())
        return Kind::Program;
    if (toolkitAt(folder))
        return Kind::Toolkit;
    const bool holdsLibraries =
        std::ranges::any_of(std::array{"libcudnn.so*", "*/libcudnn.so*", "*/*/libcudnn.so*", "*/*/*/libcudnn.so*"},
                            [&](const char* pattern) { return !matching(folder, pattern).empty(); });
    return holdsLibraries || !offersIn(folder).empty() ? Kind::Release : Kind::Program;
}

/// The name counts too, so that a login page which was saved as cudnn.tar.xz is refused as an archive.
bool isArchive(const Path& file) {
    static const QRegularExpression ending(R"(\.(xz|tgz|gz|tar|bz2|zst|zip|whl|conda|deb|rpm|solitairetheme8)$)");
    static const QRegularExpression packed("[/.-](xz|gzip|zip|tar|bzip2?|zstd|rpm|binary-package)$");
    const QString type = QMimeDatabase().mimeTypeForFile(toText(file), QMimeDatabase::MatchContent).name();
    return toText(file).contains(ending) || type.contains(packed);
}

Kind kindOfFile(const Path& file) {
    if (isArchive(file) || file.filename().native().starts_with("libcudnn"))
        return Kind::Release;
    QFile content(toText(file));
    const bool isScript = contains(std::array{".py", ".ipynb", ".sh"}, file.extension()) ||
                          (content.open(QIODevice::ReadOnly) && content.read(2) == "#!");
    return isScript || readElf(file).state != ElfFacts::State::NotElf ? Kind::Program : Kind::Log;
}

} // namespace

DroppedPath recognise(const Path& path) {
    static const QRegularExpression projectFile(
        R"(^(pyproject\.toml|pixi\.toml|Pipfile|requirements.*\.txt|environment\.ya?ml|.*\.lock)$)");
    if (isFolder(path))
        return {kindOfFolder(path), path};
    if (!isFile(path))
        return {Kind::Release, path};
    if (toText(path.filename()).contains(projectFile))
        return {Kind::Program, fs::absolute(path).parent_path()};
    return {kindOfFile(path), path};
}

} // namespace core

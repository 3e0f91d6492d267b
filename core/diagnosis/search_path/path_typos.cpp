#include "core/diagnosis/search_path/path_typos.h"

#include "core/diagnosis/system/main_copy.h"

#include <QRegularExpression>

namespace core {

std::vector<WantedFolder> wantedFolders(const Machine& machine) {
    std::vector<WantedFolder> wanted;
    if (const Toolkit* toolkit = machine.selected(); toolkit != nullptr && toolkit->kind == Toolkit::Kind::Nvidia) {
        const Path root = machine.lastingNameOf(*toolkit);
        const Path inside = toolkit->lacksLib64 ? toolkit->libraries.lexically_relative(toolkit->root) : "lib64";
        wanted.push_back({.real = toolkit->libraries,
                          .spelling = root / inside,
                          .aliases = {root / "lib64", toolkit->root / "lib64", toolkit->libraries},
                          .isToolkits = true});
    }
    const Installation* main = lastingMain(machine);
    if (main != nullptr && (wanted.empty() || wanted.front().real != main->folder))
        wanted.push_back({.real = main->folder, .spelling = main->folder, .aliases = {main->folder}});
    return wanted;
}

bool isNearMiss(const PathLine::Entry& entry, const WantedFolder& wanted) {
    static const QRegularExpression unsetRoot(R"(^\$\{?CUDA\w*\}?/lib(64)?/?$)");
    static const QRegularExpression wrongEnding(R"(/+(lib(64)?/libcudnn[^/]*|lib|libs|lib32|lib_64|include|bin)?/*$)");
    static const QRegularExpression number(R"(\d+\.\d+)");
    constexpr int mostSlips = 2;
    if (entry.folder.empty())
        return wanted.isToolkits && entry.text.contains(unsetRoot);

    const QString written = toText(entry.folder).replace('\\', '/').toLower();
    const QString writtenRoot = QString(written + "/").remove(wrongEnding);
    return std::ranges::any_of(wanted.aliases, [&](const Path& alias) {
        const QString right = toText(alias).toLower();
        // Another toolkit's number is a choice, not a slip.
        if (written.contains(number) && number.match(written).captured() != number.match(right).captured())
            return false;
        const bool isMistyped = entry.real.empty() && editDistance(written, right) <= mostSlips;
        return isMistyped || writtenRoot == toText(alias.parent_path()).toLower();
    });
}

} // namespace core

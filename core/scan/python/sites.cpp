#include "core/scan/python/sites.h"

#include "core/system/files.h"

#include <QRegularExpression>

namespace core {
namespace {

Path prefixOf(const Path& interpreter) {
    const Path above = interpreter.parent_path().parent_path();
    return isFile(above / "pyvenv.cfg") ? realPath(above) : realPath(interpreter).parent_path().parent_path();
}

/// python3.12, or python3.13t for a free-threaded build, whose interpreter may lack the t.
Path libraryFolderName(const Path& interpreter, const Path& prefix) {
    static const QRegularExpression versioned(R"(^python\d\.\d+t?)");
    std::string named = versioned.match(toText(realPath(interpreter).filename())).captured().toStdString();
    if (!named.empty() && isFolder(prefix / "lib" / named))
        return named;
    Path name = named;
    for (const Path& folder : entriesNamed(prefix / "lib", named.empty() ? "python3." : named + "t"))
        if (!isLink(folder))
            name = folder.filename();
    return name;
}

std::vector<Path> siteFoldersOf(const Path& interpreter, const Path& prefix, const Environment& environment) {
    static const QRegularExpression seesSystem(R"(include-system-site-packages\s*=\s*true)",
                                               QRegularExpression::CaseInsensitiveOption);
    const Path name = libraryFolderName(interpreter, prefix);
    const bool isVirtual = isFile(prefix / "pyvenv.cfg");
    std::vector<Path> roots(isVirtual ? 1 : 0, prefix);
    if (!isVirtual || toText(textOf(prefix / "pyvenv.cfg")).contains(seesSystem)) {
        const Path base = realPath(interpreter).parent_path().parent_path();
        const Path userBase = valueIn(environment, "PYTHONUSERBASE");
        if (valueIn(environment, "PYTHONNOUSERSITE").empty())
            roots.push_back(userBase.empty() ? Path(valueIn(environment, "HOME")) / ".local" : userBase);
        append(roots, std::array{base == "/usr" ? base / "local" : base, base});
    }
    std::vector<Path> sites;
    for (const Path& root : roots)
        for (const Path& site : {root / "lib64" / name / "site-packages", root / "lib" / name / "site-packages",
                                 root / "lib" / name / "dist-packages", root / "lib/python3/dist-packages"})
            if (isFolder(site))
                appendOnce(sites, realPath(site));
    return sites;
}

/// PYTHONPATH's folders come first, and each site is followed by the folders that its .pth files name.
std::vector<Path> importPathOf(const std::vector<Path>& siteFolders, const Environment& environment) {
    std::vector<Path> folders;
    const auto add = [&](const Path& folder) {
        if (isFolder(folder))
            appendOnce(folders, realPath(folder));
    };
    for (const std::string& entry : split(valueIn(environment, "PYTHONPATH"), ":"))
        add(entry);
    for (const Path& site : siteFolders) {
        add(site);
        for (const Path& file : matching(site, "*.pth"))
            for (const std::string& line : split(textOf(file), "\n"))
                if (line.starts_with('/'))
                    add(trimmed(line));
    }
    return folders;
}

} // namespace

std::optional<Program> environmentOf(const Path& interpreter, const Environment& environment) {
    if (!isFile(interpreter))
        return std::nullopt;
    Program program{interpreter, prefixOf(interpreter)};
    program.siteFolders = siteFoldersOf(interpreter, program.prefix, environment);
    if (program.siteFolders.empty())
        return std::nullopt;
    program.sites = importPathOf(program.siteFolders, environment);
    for (const Path& site : program.sites) {
        for (const Path& wheel : entriesNamed(site / "nvidia"))
            program.nvidiaFolders.push_back(wheel / "lib");
        if (isFolder(site / "cusparselt/lib")) // Where its first wheels put it.
            program.nvidiaFolders.push_back(site / "cusparselt/lib");
        if (isFolder(site / "nvidia/cudnn/lib"))
            appendOnce(program.wheelFolders, realPath(site / "nvidia/cudnn/lib"));
    }
    return program;
}

Program environmentToMake(const Path& prefix, const Program& base) {
    const Path site = prefix / "lib" / libraryFolderName(base.path, base.prefix) / "site-packages";
    return {
        .path = prefix / "bin/python", .prefix = prefix, .madeFrom = base.path, .sites = {site}, .siteFolders = {site}};
}

Path interpreterIn(const Path& prefix) {
    return prefix / (isFile(prefix / "bin/python") ? "bin/python" : "bin/python3");
}

} // namespace core

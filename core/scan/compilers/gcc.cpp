#include "core/scan/compilers/gcc.h"

#include "core/model/requirement.h"
#include "core/scan/probe_client.h"
#include "core/system/caller.h"
#include "core/system/files.h"

#include <QRegularExpression>

namespace core {
namespace {

/// Debian's gcc is a link to x86_64-linux-gnu-gcc-12, which saves running it.
int majorOfGcc(const Path& file, const Environment& variables) {
    static const QRegularExpression numbered(R"((?:gcc|g\+\+)-(\d+)$)");
    if (const int major = numbered.match(toText(realPath(file).filename())).captured(1).toInt(); major != 0)
        return major;
    return releaseIn(answerOfCompiler(file, "-dumpversion", variables).toStdString()).major();
}

/// Nothing unless the folder has both gcc and g++. `suffix` is such as "-12".
std::optional<Gcc> gccIn(const Path& folder, const std::string& suffix, const Environment& variables) {
    Gcc gcc{.c = folder / ("gcc" + suffix), .cxx = folder / ("g++" + suffix)};
    if (!isFile(gcc.c) || !isFile(gcc.cxx))
        return std::nullopt;
    gcc.major = majorOfGcc(gcc.c, variables);
    return gcc;
}

/// NVCC_CCBIN may be a compiler or its folder. One such as clang++ is not judged.
std::optional<Gcc> gccNamed(const Path& named, const Environment& variables) {
    if (isFolder(named))
        return gccIn(named, "", variables);
    const Path file = commandNamed(named, variables);
    const bool isGcc = !file.empty() && toText(file.filename()).contains(QRegularExpression(R"((^|-)g(cc|\+\+))"));
    return Gcc{file, file, isGcc ? majorOfGcc(file, variables) : 0};
}

} // namespace

QString answerOfCompiler(const Path& compiler, const char* option, const Environment& variables) {
    const installer::Command command{.arguments = {compiler, option},
                                     .environment = variables,
                                     .runAs = isRealRoot() ? std::optional(nobody) : std::nullopt};
    const auto finished = installer::run(command, std::chrono::seconds(5));
    return finished && finished->ending.succeeded() ? toText(finished->output) : QString();
}

std::vector<Path> gccsOwnIncludeFolders() {
    return {"/usr/local/include", "/usr/include/" + tripletOf(hostCpu()), "/usr/include"};
}

Gcc knownGccAt(const Path& link, const BuildTools& tools) {
    const Gcc* known = findIf(tools.otherGccs, [&](const Gcc& gcc) { return realPath(gcc.c) == realPath(link); });
    return known != nullptr ? *known : Gcc{link, link};
}

void findGccs(BuildTools& tools, const std::vector<Path>& path) {
    constexpr int oldestOfUse = 7;
    const Environment& variables = tools.variables;
    if (const Path* folder = findIf(path, [](const Path& one) { return isFile(one / "gcc"); }))
        tools.usualGcc = gccIn(*folder, "", variables);
    if (const std::string named = valueIn(variables, "NVCC_CCBIN"); !named.empty())
        tools.namedGcc = gccNamed(named, variables);

    // A module may have put a newer gcc ahead of the system's, and Red Hat keeps its others in /opt/rh.
    const bool usualIsSystems = tools.usualGcc && tools.usualGcc->c == "/usr/bin/gcc"; // Then it is not run again.
    std::vector<std::optional<Gcc>> found{usualIsSystems ? tools.usualGcc : gccIn("/usr/bin", "", variables)};
    for (const Path& toolset : entriesNamed("/opt/rh", "gcc-toolset-"))
        found.push_back(gccIn(toolset / "root/usr/bin", "", variables));
    for (int major = oldestOfUse; tools.usualGcc && major < tools.usualGcc->major; ++major)
        for (const char* folder : {"/usr/bin", "/usr/local/bin"})
            found.push_back(gccIn(folder, "-" + std::to_string(major), variables));
    for (const std::optional<Gcc>& gcc : found)
        if (gcc && gcc->major >= oldestOfUse)
            tools.otherGccs.push_back(*gcc);
    std::ranges::stable_sort(tools.otherGccs, std::greater(), &Gcc::major);
}

} // namespace core

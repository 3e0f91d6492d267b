#include "core/scan/toolkits.h"

#include "core/cudnn/headers.h"
#include "core/packages/python/managers.h"
#include "core/scan/elf_file.h"
#include "core/startup/toolkit_pth.h"
#include "core/system/files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSettings>

#include <fstream>

#include <unistd.h>

namespace core {
namespace {

Path firstFolder(const std::vector<Path>& candidates) {
    const Path* found = findIf(candidates, isFolder);
    return realPathToBe(found != nullptr ? *found : candidates.front());
}

/// This CPU's folder under targets/, which may also hold cross-compilation targets.
Path targetOf(const Path& root) {
    if (hostCpu() == Cpu::Aarch64 && isFolder(root / "targets/sbsa-linux"))
        return root / "targets/sbsa-linux";
    return root / "targets" / (nameOf(hostCpu()).toStdString() + "-linux");
}

std::optional<Version> versionOfRuntime(const Path& libraries) {
    constexpr std::string_view prefix = "libcudart.so.";
    std::optional<Version> newest;
    for (const Path& file : entriesNamed(libraries, prefix))
        if (const auto version = Version::parse(file.filename().native().substr(prefix.size()));
            version && !(version < newest))
            newest = version;
    return newest;
}

std::optional<Version> versionOf(const Toolkit& toolkit) {
    const QJsonDocument json =
        QJsonDocument::fromJson(QByteArray::fromStdString(textOf(toolkit.root / "version.json")));
    static const QRegularExpression stated(R"(CUDA Version (\d+\.\d+))");
    auto version = Version::parse(json["cuda"]["version"].toString());
    if (!version)
        version = Version::parse(stated.match(toText(textOf(toolkit.root / "version.txt"))).captured(1));
    if (!version)
        version = versionOfHeader(toolkit.headers);
    if (!version)
        version = versionOfRuntime(toolkit.libraries);
    // The third number may be a date or a component's own.
    return version ? std::optional(version->first(2)) : std::nullopt;
}

std::vector<Path> usualPlaces(const Caller& caller) {
    std::vector<Path> places{"/usr"};
    const auto add = [&](const std::vector<Path>& more) { places.insert(places.end(), more.begin(), more.end()); };
    for (const Path& parent : {Path("/usr/local"), Path("/opt"), Path("/opt/nvidia"), caller.home})
        add(entriesNamed(parent, "cuda"));
    for (const Path& platform : entriesNamed("/opt/nvidia/hpc_sdk", "Linux_"))
        for (const Path& release : entriesNamed(platform))
            add(entriesNamed(release / "cuda", "1"));
    for (const Path& personal : entriesNamed(caller.dataFolder(), "cuda"))
        if (isFile(fileListOf(personal)))
            places.push_back(personal);
    add(condaPrefixes(caller));
    return places;
}

constexpr const char* addedToolkitsSetting = "toolkits/added";

QStringList addedToolkits(const Caller& caller) {
    return QSettings(toText(caller.settingsFile()), QSettings::IniFormat).value(addedToolkitsSetting).toStringList();
}

} // namespace

Error notAToolkit(const Path& folder) {
    return {phrase(Text::tr("%1 is not a CUDA toolkit."), folder),
            {Text::tr("Name the folder that holds bin, include and lib64, such as /usr/local/cuda."),
             {action::ChooseToolkit{}}}};
}

Expected<Path> addToolkit(const Caller& caller, const Path& folder) {
    const std::optional<Toolkit> toolkit = toolkitAt(folder);
    if (!toolkit)
        return tl::unexpected(notAToolkit(folder));
    QStringList roots = addedToolkits(caller) << toText(toolkit->root);
    roots.removeDuplicates();
    TRY(keepSetting(caller, addedToolkitsSetting, roots));
    return toolkit->root;
}

std::vector<Path> condaPrefixes(const Caller& caller) {
    std::vector<Path> prefixes;
    for (const std::string& line : split(textOf(caller.home / ".conda/environments.txt"), "\n"))
        if (const Path prefix = trimmed(line); prefix.is_absolute())
            prefixes.push_back(prefix);
    for (const Path& base :
         {caller.home / "miniconda3", caller.home / "anaconda3", caller.home / "miniforge3", caller.home / "mambaforge",
          caller.home / "micromamba", caller.home / ".conda", Path("/opt/conda")}) {
        if (!isFolder(base))
            continue;
        prefixes.push_back(base);
        for (const Path& environment : entriesNamed(base / "envs"))
            prefixes.push_back(environment);
    }
    return prefixes;
}

std::optional<Version> versionOfHeader(const Path& headers) {
    // The macro is near the top of a file of over a megabyte.
    std::string top(32 << 10, '\0');
    std::ifstream(headers / "cuda.h").read(top.data(), std::ssize(top));
    return cudaVersionInHeader(top);
}

std::optional<Toolkit> toolkitAt(const Path& folder) {
    Toolkit toolkit{realPath(folder)};
    Path& root = toolkit.root;
    if (root.empty())
        return std::nullopt;
    // Debian keeps the real files under /usr; these two hold a wrapper's target and an empty shell.
    if (root == "/usr/lib/cuda" || root == "/usr/lib/nvidia-cuda-toolkit")
        root = "/usr";
    if (root.parent_path().filename() == "targets")
        root = root.parent_path().parent_path();
    const Path target = targetOf(root);
    if (root == "/usr") {
        toolkit.kind = Toolkit::Kind::Distribution;
        toolkit.libraries = firstFolder({root / "lib" / tripletOf(hostCpu()), root / "lib64", root / "lib"});
        toolkit.headers = root / "include";
        if (!isFile("/usr/include/cuda.h") && !isFile(toolkit.libraries / "libcudart.so"))
            return std::nullopt;
    } else if (isFolder(root / "conda-meta")) {
        toolkit.kind = Toolkit::Kind::Conda;
        addCondaManagement(toolkit);
        toolkit.libraries = realPathToBe(root / "lib");
        toolkit.headers = realPathToBe(root / "include");
    } else {
        toolkit.libraries = firstFolder({root / "lib64", target / "lib", root / "lib"});
        toolkit.headers = firstFolder({root / "include", target / "include"});
        toolkit.lacksLib64 = !isFolder(root / "lib64") && isFolder(toolkit.libraries);
        // Some images link a toolkit's folders into /usr/local, which does not make that a second toolkit.
        if (const Path home = toolkit.libraries.parent_path();
            home != root && home.parent_path() != root / "targets" && isLink(root / "lib64"))
            if (auto real = toolkitAt(home); real && real->libraries == toolkit.libraries)
                return real;
    }
    toolkit.version = versionOf(toolkit);
    toolkit.isOurs = isFile(fileListOf(root));
    if (!toolkit.version && (!isFile(root / "bin/nvcc") || isLink(root / "bin/nvcc")))
        return std::nullopt;
    return toolkit;
}

void readToolkit(DiskReader& disk, const Toolkit& toolkit) {
    for (const char* name : installer::toolkitMarks)
        disk.read(toolkit.root / name);
    for (const Path& folder : {toolkit.root / "lib", toolkit.root / "lib64", targetOf(toolkit.root) / "lib"})
        disk.read(folder);
    disk.readFolder(toolkit.libraries);
    disk.readFolder(toolkit.headers);
}

ToolkitSearch findToolkits(const Caller& caller, const Environment& terminal, MountProbe& mounts) {
    std::vector<Path> named;
    std::vector<Path> programFolders;
    std::vector<Path> others = usualPlaces(caller);
    for (const QString& added : addedToolkits(caller))
        others.emplace_back(added.toStdString());
    for (const Environment* environment : {&caller.environment, &terminal}) {
        named.insert(named.end(), {valueIn(*environment, "CUDA_HOME"), valueIn(*environment, "CUDA_PATH")});
        others.emplace_back(valueIn(*environment, "CONDA_PREFIX"));
        for (const std::string& folder : split(valueIn(*environment, "PATH"), ":"))
            appendOnce(programFolders, folder);
    }
    // In a notebook, our .pth file has set these for the environment's builds alone.
    if (const Path given = valueIn(caller.environment, givenHomeVariable); !given.empty()) {
        std::erase(named, given);
        std::erase(programFolders, given / "bin");
    }
    named.push_back(cudaLink);
    for (const Path& folder : mounts.answering(programFolders))
        if (const Path nvcc = realPath(folder / "nvcc"); folder.is_absolute() && !nvcc.empty())
            named.push_back(nvcc.parent_path().parent_path());

    ToolkitSearch search;
    std::map<Path, std::optional<Toolkit>> seen;
    const auto visit = [&](const Path& place) -> const std::optional<Toolkit>& {
        const auto inserted = seen.try_emplace(realPath(place));
        const auto entry = inserted.first;
        if (!inserted.second)
            return entry->second;
        entry->second = toolkitAt(place);
        if (entry->second &&
            !std::ranges::any_of(search.toolkits, [&](const Toolkit& one) { return one.root == entry->second->root; }))
            search.toolkits.push_back(*entry->second);
        if (isFolder(place) && place.filename().native().starts_with("cuda") && access(place.c_str(), X_OK) != 0)
            search.closed.push_back(entry->first);
        return entry->second;
    };
    for (const Path& place : mounts.answering(named))
        if (const auto& toolkit = visit(place))
            appendOnce(search.preferred, toolkit->root);
    for (const Path& place : mounts.answering(others))
        visit(place);
    std::stable_sort(search.toolkits.begin(), search.toolkits.end(),
                     [](const Toolkit& a, const Toolkit& b) { return a.version > b.version; });
    return search;
}

} // namespace core

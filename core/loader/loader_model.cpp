#include "core/loader/loader_model.h"

#include <QRegularExpression>

namespace core {
namespace {

std::vector<Path> searchPathOf(const Disk& disk, const Path& file) {
    static const QRegularExpression origin(R"(\$ORIGIN|\$\{ORIGIN\})");
    std::vector<Path> folders;
    for (const std::string& entry : split(disk.elf(file).searchPath, ":")) {
        const Path folder = toText(entry).split(origin).join(toText(file.parent_path())).toStdString();
        if (folder.is_absolute())
            folders.push_back(folder);
    }
    return folders;
}

} // namespace

std::vector<Path> RunPaths::all() const {
    std::vector<Path> folders = rpath;
    append(folders, runpath);
    return folders;
}

RunPaths runPathsOf(const Disk& disk, const std::vector<Path>& chain) {
    // A RUNPATH serves only the file that has it, and switches every RPATH off for that file's requests.
    if (!chain.empty() && disk.elf(chain.front()).hasRunPath)
        return {.runpath = searchPathOf(disk, chain.front())};
    RunPaths paths;
    for (const Path& file : chain)
        if (!disk.elf(file).hasRunPath)
            append(paths.rpath, searchPathOf(disk, file));
    return paths;
}

std::vector<SearchFolder> LoaderModel::intendedOrder(const Context& context) const {
    std::vector<SearchFolder> order = context.libraryPath;
    append(order, m_machine.loader.configured);
    append(order, m_machine.loader.defaults);
    return order;
}

std::vector<Path> LoaderModel::cachedFolders(const std::string& name) const {
    // ldconfig lists SONAMEs, and so never a full name such as libcudnn_ops.so.9.20.0.
    const std::optional<LibraryName> parsed = LibraryName::parse(name);
    const bool isCacheable = !parsed || parsed->numbers.size() == 1;
    if (m_overlay.refreshesCache && isCacheable) {
        std::vector<Path> folders = m_overlay.cachedFirst;
        for (const SearchFolder& folder : m_machine.loader.configured)
            folders.push_back(folder.real);
        return folders;
    }
    // If the cached file is gone, the loader does not try the cache's next entry.
    const auto cached = m_machine.loader.cache.find(name);
    if (cached == m_machine.loader.cache.end())
        return {};
    return {cached->second.parent_path()};
}

std::vector<Path> LoaderModel::candidates(const LibraryRequest& request) const {
    const RunPaths own = runPathsOf(m_machine.disk, request.chain);
    std::vector<Path> folders = own.rpath;
    append(folders, request.libraryPath);
    append(folders, own.runpath);
    append(folders, cachedFolders(request.name));
    for (const SearchFolder& folder : m_machine.loader.defaults)
        folders.push_back(folder.real);

    std::vector<Path> files;
    for (const Path& folder : folders)
        if (folder.is_absolute())
            files.push_back(folder / request.name);
    return files;
}

bool LoaderModel::takes(const Path& file) const {
    const auto planned = m_overlay.names.find(file);
    if (planned != m_overlay.names.end())
        return planned->second.has_value();
    return m_machine.offers(file.parent_path(), file.filename());
}

Path LoaderModel::find(const LibraryRequest& request) const {
    for (const Path& candidate : candidates(request)) {
        Path file = m_machine.disk.realToBe(candidate.parent_path()) / request.name;
        if (takes(file))
            return file;
    }
    return {};
}

Path LoaderModel::folderOf(const std::string& name, const Context& context) const {
    return find({.name = name, .libraryPath = context.folders()}).parent_path();
}

} // namespace core

#include "core/loader/loader_model.h"

#include "core/cudnn/parts.h"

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

/// A RUNPATH serves only the file that has it, and switches every RPATH off for that file's requests.
std::vector<std::reference_wrapper<const Path>> filesWithRunPaths(const Disk& disk, const std::vector<Path>& chain) {
    if (!chain.empty() && disk.elf(chain.front()).hasRunPath)
        return {chain.front()};
    std::vector<std::reference_wrapper<const Path>> files;
    for (const Path& file : chain)
        if (!disk.elf(file).hasRunPath)
            files.emplace_back(file);
    return files;
}

} // namespace

std::vector<Path> runPathsOf(const Disk& disk, const std::vector<Path>& chain) {
    std::vector<Path> folders;
    for (const Path& file : filesWithRunPaths(disk, chain))
        append(folders, searchPathOf(disk, file));
    return folders;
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

const Path* LoaderModel::realFolder(const Path& folder) const {
    const auto [known, isNew] = m_realFolders.try_emplace(folder.native());
    if (isNew && folder.is_absolute()) {
        if (m_read)
            m_read(folder);
        known->second = m_machine.disk.realToBe(folder);
    }
    return &known->second;
}

const std::vector<const Path*>& LoaderModel::runPathOf(const Path& file) const {
    const auto [known, isNew] = m_runPaths.try_emplace(file.native());
    if (isNew)
        for (const Path& folder : searchPathOf(m_machine.disk, file))
            known->second.push_back(realFolder(folder));
    return known->second;
}

std::vector<const Path*> LoaderModel::foldersFor(const LibraryRequest& request) const {
    const Disk& disk = m_machine.disk;
    std::vector<const Path*> folders;
    const bool hasRunPath = !request.chain.empty() && disk.elf(request.chain.front()).hasRunPath;
    for (const Path& file : filesWithRunPaths(disk, request.chain))
        append(folders, runPathOf(file));
    // LD_LIBRARY_PATH comes before a RUNPATH, and after an RPATH.
    auto place = hasRunPath ? folders.begin() : folders.end();
    for (const Path& folder : request.libraryPath)
        place = folders.insert(place, realFolder(folder)) + 1;
    for (const Path& folder : cachedFolders(request.name))
        folders.push_back(realFolder(folder));
    for (const SearchFolder& folder : m_machine.loader.defaults)
        folders.push_back(&folder.real);
    std::erase_if(folders, [](const Path* folder) { return folder->empty(); });
    return folders;
}

bool LoaderModel::isFile(const std::string& file) const {
    if (m_read)
        m_read(file);
    return m_machine.disk.isFile(file);
}

bool LoaderModel::takes(const std::string& file) const {
    const bool isThere = isFile(file);
    const auto planned = m_overlay.names.empty() ? m_overlay.names.end() : m_overlay.names.find(file);
    if (planned != m_overlay.names.end())
        return planned->second.has_value();
    return isThere && !m_machine.disk.elf(file).isForeign;
}

Path LoaderModel::find(const LibraryRequest& request) const {
    // A plan may take away the file that wins today, so the scan reads on for the names that plans change.
    const bool readsOn = m_read && isLibraryOfInterest(request.name);
    std::string found;
    for (const Path* folder : foldersFor(request)) {
        std::string file = folder->native() + "/" + request.name; // A Path would allocate each of its names.
        if (takes(file) && found.empty())
            found = std::move(file);
        if (!found.empty() && !readsOn)
            break;
    }
    return found;
}

Path LoaderModel::folderOf(const std::string& name, const Context& context) const {
    return find({.name = name, .libraryPath = context.folders()}).parent_path();
}

} // namespace core

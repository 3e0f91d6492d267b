#include "core/model/disk.h"

namespace core {

using installer::Node;

namespace {

const DiskEntry absentEntry;

std::pair<std::string_view, std::string_view> folderAndName(std::string_view path) {
    const size_t slash = path.rfind('/');
    return {path.substr(0, slash), path.substr(slash + 1)};
}

} // namespace

// This works on text, since a Path allocates each of its names, and a scan follows paths by the hundred thousand.
std::string Disk::followLinks(std::string_view path, const NodeLookup& nodeAt) const {
    constexpr int mostLinks = 40; // The kernel's own limit, after which it reports a loop.
    if (!path.starts_with('/'))
        return {};
    // The snapshot's folders are free of links. So where it has the name or its folder, little is left to follow.
    if (const DiskEntry& named = find(path); &named != &absentEntry && named.node.kind != Node::Kind::Link)
        return std::string(named.node.exists() ? path : "");
    std::string reached(path.substr(0, path.rfind('/'))); // Empty for the root.
    if (find(reached).node.kind != Node::Kind::Folder) {
        reached.clear();
        if (!nodeAt("/").exists())
            return {};
    }
    std::string ahead(path.substr(reached.size())); // Each name in it follows a slash.
    int linksFollowed = 0;
    while (!ahead.empty()) {
        const std::string step = ahead.substr(0, ahead.find('/', 1));
        ahead.erase(0, step.size());
        if (step == "/" || step == "/.")
            continue;
        if (step == "/..") {
            reached = reached.substr(0, reached.rfind('/'));
            continue;
        }
        reached += step;
        const Node& node = nodeAt(reached);
        if (node.kind == Node::Kind::Link) {
            if (++linksFollowed > mostLinks)
                return {};
            reached.resize(node.target.is_absolute() ? 0 : reached.size() - step.size());
            ahead.insert(0, "/" + node.target.native());
            continue;
        }
        const bool leadsOn = node.kind == Node::Kind::Folder || ahead.empty();
        if (!node.exists() || !leadsOn)
            return {};
    }
    return reached.empty() ? "/" : reached;
}

DiskEntry& Disk::put(const std::string& path) {
    const auto [folder, name] = folderAndName(path);
    auto known = m_folders.find(folder);
    if (known == m_folders.end())
        known = m_folders.try_emplace(std::string(folder)).first;
    const auto [entry, isNew] = known->second.try_emplace(std::string(name));
    m_size += isNew ? 1 : 0;
    return entry->second;
}

bool Disk::has(const std::string& path) const {
    return &find(path) != &absentEntry;
}

const DiskEntry& Disk::find(std::string_view path) const {
    const auto [folder, name] = folderAndName(path);
    const auto known = path.starts_with('/') ? m_folders.find(folder) : m_folders.end();
    if (known == m_folders.end())
        return absentEntry;
    const auto entry = known->second.find(name);
    return entry == known->second.end() ? absentEntry : entry->second;
}

const DiskEntry& Disk::entryAt(const Path& path) const {
    return find((real(path.parent_path()) / path.filename()).native());
}

const DiskEntry& Disk::entryBehind(const std::string& path) const {
    const DiskEntry& named = find(path);
    const bool isRealName = named.node.exists() && named.node.kind != Node::Kind::Link;
    return isRealName ? named : find(realText(path));
}

std::string Disk::realText(std::string_view path) const {
    return followLinks(path, [this](const std::string& name) -> const Node& { return find(name).node; });
}

Path Disk::real(const Path& path) const {
    return realText(path.native());
}

std::string Disk::text(const Path& file) const {
    const std::shared_ptr<const std::string>& read = entryBehind(file).text;
    return read ? *read : "";
}

Path Disk::realToBe(const Path& path) const {
    Path existing = real(path);
    if (!existing.empty() || !path.has_relative_path())
        return existing;
    return realToBe(path.parent_path()) / path.filename();
}

FileFacts Disk::facts(const Path& path) const {
    const Path realFile = real(path);
    const DiskEntry& behind = find(realFile.native());
    return {.path = path,
            .target = entryAt(path).node.target,
            .real = realFile,
            .mode = behind.node.mode,
            .user = behind.node.user,
            .group = behind.node.group,
            .size = behind.node.size,
            .usableByCaller = behind.readable,
            .writableByCaller = behind.writable,
            .onlyRootWrites = behind.onlyRootWrites};
}

const ElfFacts& Disk::elf(const std::string& file) const {
    static const ElfFacts unreadable;
    const std::optional<ElfFacts>& read = entryBehind(file).elf;
    return read ? *read : unreadable;
}

std::vector<std::string> Disk::namesIn(const Path& folder) const {
    const std::string realFolder = realText(folder.native());
    const auto known = realFolder.empty() ? m_folders.end() : m_folders.find(realFolder == "/" ? "" : realFolder);
    if (known == m_folders.end())
        return {};
    std::vector<std::string> names;
    for (const auto& [name, entry] : known->second)
        if (entry.node.exists() && !name.empty())
            names.push_back(name);
    return names;
}

std::vector<FileFacts> Disk::foldersDownTo(const Path& folder) const {
    std::vector<FileFacts> folders;
    Path reached;
    for (const Path& name : folder) {
        reached /= name;
        if (FileFacts level = facts(reached); !level.real.empty())
            folders.push_back(std::move(level));
    }
    return folders;
}

} // namespace core

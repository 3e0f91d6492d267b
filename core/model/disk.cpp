#include "core/model/disk.h"

namespace core {

using installer::Node;

// This works on text, since a Path allocates each of its names, and a scan follows paths by the hundred thousand.
Path followLinks(const Path& path, const NodeLookup& nodeAt) {
    constexpr int mostLinks = 40; // The kernel's own limit, after which it reports a loop.
    if (!path.is_absolute() || !nodeAt("/").exists())
        return {};
    std::string ahead = path.native(); // Each name in it follows a slash.
    std::string reached;               // Empty for the root.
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

const DiskEntry& Disk::find(const std::string& path) const {
    static const DiskEntry absent;
    const auto found = m_entries.find(path);
    return found == m_entries.end() ? absent : found->second;
}

const DiskEntry& Disk::entryAt(const Path& path) const {
    return find(real(path.parent_path()) / path.filename());
}

const DiskEntry& Disk::entryBehind(const Path& path) const {
    return find(real(path));
}

Path Disk::real(const Path& path) const {
    return followLinks(path, [this](const std::string& name) -> const Node& { return find(name).node; });
}

Path Disk::realToBe(const Path& path) const {
    Path existing = real(path);
    if (!existing.empty() || !path.has_relative_path())
        return existing;
    return realToBe(path.parent_path()) / path.filename();
}

FileFacts Disk::facts(const Path& path) const {
    const Path realFile = real(path);
    const DiskEntry& behind = find(realFile);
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

const ElfFacts& Disk::elf(const Path& file) const {
    static const ElfFacts unreadable;
    const std::optional<ElfFacts>& read = entryBehind(file).elf;
    return read ? *read : unreadable;
}

std::vector<std::string> Disk::namesIn(const Path& folder) const {
    const Path realFolder = real(folder);
    if (realFolder.empty())
        return {};
    const std::string prefix = realFolder / "";
    std::vector<std::string> names;
    for (auto entry = m_entries.upper_bound(prefix); entry != m_entries.end() && entry->first.starts_with(prefix);
         ++entry) {
        const bool isDeeper = entry->first.find('/', prefix.size()) != std::string::npos;
        if (!isDeeper && entry->second.node.exists())
            names.push_back(entry->first.substr(prefix.size()));
    }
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

#pragma once

// The scan's snapshot of the file system.

#include "core/base/paths.h"
#include "core/model/elf.h"
#include "installer/plan/node.h"

#include <functional>
#include <memory>

namespace core {

/// One name in a folder, as the scan saw it.
struct DiskEntry {
    installer::Node node;
    /// What the caller may do with it. Reading a folder means listing and entering it.
    bool readable = false, writable = false;
    bool onlyRootWrites = false;
    bool openToUsers = false; ///< Someone who is no administrator may write it.
    bool hidden = false;      ///< In a folder that is closed to the caller, so it may well exist.
    /// Only for the files that the scan had a reason to open.
    std::optional<ElfFacts> elf;
    std::shared_ptr<const ElfSymbols> symbols;
    std::optional<std::string> text;
    Path sameBytesAs;    ///< A file of a release that it was compared with, and equals.
    bool listed = false; ///< A folder whose cuDNN and CUDA files are all in the snapshot.
};

/// A name in a folder. The mode, owner and size are those of the file that it leads to.
struct FileFacts {
    Path path;
    Path target; ///< What the link says; empty if it is no link.
    Path real;   ///< Empty if it leads nowhere.
    unsigned mode = 0;
    uid_t user = 0;
    gid_t group = 0;
    std::uint64_t size = 0;
    bool usableByCaller = false, writableByCaller = false;
    bool onlyRootWrites = false;

    std::string fileName() const { return path.filename(); }
    bool isLink() const { return !target.empty(); }
    bool dangles() const { return isLink() && real.empty(); }
};

/// The part of the file system that the scan read, each name once. Rules and planners ask this and never the disk, so
/// all that they conclude is of one moment. A name that the scan did not read counts as absent.
class Disk {
public:
    /// For filling the snapshot. The folder of `path` must be free of links.
    DiskEntry& put(const Path& path) { return m_entries[path.native()]; }
    bool has(const Path& path) const { return m_entries.contains(path.native()); }

    size_t size() const { return m_entries.size(); }

    /// The name itself, even if it is a link.
    const DiskEntry& entryAt(const Path& path) const;
    /// What the name leads to.
    const DiskEntry& entryBehind(const Path& path) const;

    /// The path with every link resolved; empty if it leads nowhere.
    Path real(const Path& path) const;
    /// The same, but the part that does not exist yet is kept as written.
    Path realToBe(const Path& path) const;

    bool isFile(const Path& path) const { return entryBehind(path).node.kind == installer::Node::Kind::File; }
    bool isFolder(const Path& path) const { return entryBehind(path).node.kind == installer::Node::Kind::Folder; }
    bool isLink(const Path& path) const { return entryAt(path).node.kind == installer::Node::Kind::Link; }
    FileFacts facts(const Path& path) const;
    /// Empty for a file that is absent or unreadable.
    std::string text(const Path& file) const { return entryBehind(file).text.value_or(""); }
    const ElfFacts& elf(const Path& file) const;

    /// The names in a folder that exist, in order.
    std::vector<std::string> namesIn(const Path& folder) const;
    /// The folders that exist on the way from / to `folder`, both included.
    std::vector<FileFacts> foldersDownTo(const Path& folder) const;

private:
    const DiskEntry& find(const std::string& path) const;

    std::map<std::string, DiskEntry> m_entries;
};

using NodeLookup = std::function<const installer::Node&(const std::string& path)>;

/// Follows the links in an absolute path as the kernel does, asking `nodeAt` about each name on the way. Gives an empty
/// path if it leads nowhere.
Path followLinks(const Path& path, const NodeLookup& nodeAt);

} // namespace core

#pragma once

// The scan's snapshot of the file system.

#include "core/base/paths.h"
#include "core/model/elf.h"
#include "installer/plan/node.h"

#include <functional>
#include <memory>
#include <unordered_map>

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
    std::shared_ptr<const std::string> text; ///< Shared, since many environments hold the same headers.
    Path sameBytesAs;                        ///< A file of a release that it was compared with, and equals.
    bool listed = false;                     ///< A folder whose cuDNN and CUDA files are all in the snapshot.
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

using NodeLookup = std::function<const installer::Node&(const std::string& path)>;

/// The part of the file system that the scan read, each name once. Rules and planners ask this and never the disk, so
/// all that they conclude is of one moment. A name that the scan did not read counts as absent.
class Disk {
public:
    /// For filling the snapshot. The folder of `path` must be free of links.
    DiskEntry& put(const std::string& path);
    bool has(const std::string& path) const;

    /// Follows the links in an absolute path as the kernel does, asking `nodeAt` about the names on the way. Gives an
    /// empty text if it leads nowhere.
    std::string followLinks(std::string_view path, const NodeLookup& nodeAt) const;

    size_t size() const { return m_size; }

    /// The name itself, even if it is a link.
    const DiskEntry& entryAt(const Path& path) const;
    /// What the name leads to.
    const DiskEntry& entryBehind(const std::string& path) const;

    /// The path with every link resolved; empty if it leads nowhere.
    Path real(const Path& path) const;
    /// The same, but the part that does not exist yet is kept as written.
    Path realToBe(const Path& path) const;

    bool isFile(const std::string& path) const { return entryBehind(path).node.kind == installer::Node::Kind::File; }
    bool isFolder(const Path& path) const { return entryBehind(path).node.kind == installer::Node::Kind::Folder; }
    bool isLink(const Path& path) const { return entryAt(path).node.kind == installer::Node::Kind::Link; }
    FileFacts facts(const Path& path) const;
    /// Empty for a file that is absent or unreadable.
    std::string text(const Path& file) const;
    const ElfFacts& elf(const std::string& file) const;

    /// The names in a folder that exist, in order.
    std::vector<std::string> namesIn(const Path& folder) const;
    /// The folders that exist on the way from / to `folder`, both included.
    std::vector<FileFacts> foldersDownTo(const Path& folder) const;

private:
    const DiskEntry& find(std::string_view path) const;
    std::string realText(std::string_view path) const;

    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name
    };
    /// By folder and then by name. The root is the empty name in the empty folder.
    std::unordered_map<std::string, std::map<std::string, DiskEntry, std::less<>>, TextHash, std::equal_to<>> m_folders;
    size_t m_size = 0;
};

} // namespace core

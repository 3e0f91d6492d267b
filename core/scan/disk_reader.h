#pragma once

// Fills the scan's snapshot of the file system.

#include "core/model/disk.h"
#include "core/scan/elf_symbols.h"

namespace core {

/// Reads names into a snapshot, each only once. The caller must know that a path is not on a dead mount.
class DiskReader {
public:
    explicit DiskReader(Disk& disk) : m_disk(disk) {}

    /// Reads the name and every link and folder on the way to it. Returns the real path; empty if it leads nowhere.
    Path read(const Path& path);
    FileFacts facts(const Path& path);
    /// Reads only the name itself, whose folder must be free of links.
    const installer::Node& nodeAt(const std::string& path);
    /// These also open the file.
    std::string text(const Path& file);
    const ElfFacts& elf(const std::string& file);
    void symbols(const Path& file, Exports exports);
    void hash(const Path& file);

    /// Reads a folder's cuDNN files and CUDA libraries, with their ELF headers and the headers' texts. Only these,
    /// since a system folder holds thousands. Returns the real path.
    Path readFolder(const Path& folder);

private:
    std::string follow(const std::string& path);
    void readText(const Path& file);
    /// The first name under which this file was read, which may be this one. uv and conda link each file into many
    /// environments.
    DiskEntry* twinOf(DiskEntry& entry);

    Disk& m_disk;
    /// By identity, size and time, since some network file systems number their files carelessly.
    std::map<std::tuple<std::pair<dev_t, ino_t>, std::uint64_t, std::int64_t>, DiskEntry*> m_firstNames;
    std::map<std::string, std::shared_ptr<const std::string>> m_textsByHash;
};

/// For a look that is no part of a scan.
FileFacts currentFactsOf(const Path& path);

} // namespace core

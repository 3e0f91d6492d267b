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
    const installer::Node& nodeAt(const Path& path);
    /// These also open the file.
    std::string text(const Path& file);
    const ElfFacts& elf(const Path& file);
    void symbols(const Path& file, Exports exports);
    void hash(const Path& file);

    /// Reads a folder's cuDNN files and CUDA libraries, with their ELF headers and the headers' texts. Only these,
    /// since a system folder holds thousands. Returns the real path.
    Path readFolder(const Path& folder);

private:
    Disk& m_disk;
};

/// For a look that is no part of a scan.
FileFacts currentFactsOf(const Path& path);

} // namespace core

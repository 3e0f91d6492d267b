#pragma once

// The one model of ld.so's search. tests/system/loader.cpp holds it against the real loader.

#include "core/model/machine.h"

namespace core {

/// One process asking for one library.
struct LibraryRequest {
    std::string name;
    std::vector<Path> chain;       ///< The file that asks, and then those that loaded it. It may be empty.
    std::vector<Path> libraryPath; ///< The folders of LD_LIBRARY_PATH.
};

/// Adds a file to the snapshot before the model asks about it. Without one, a file that was not read counts as absent.
using FileReader = std::function<void(const std::string& file)>;

/// How a plan would change what the loader finds.
struct Overlay {
    std::map<Path, std::optional<ResolvedLibrary>> names; ///< Nothing for one that is taken away.
    bool refreshesCache = false;
    std::vector<Path> cachedFirst; ///< Folders that the new cache lists ahead of today's.
};

/// The folders that the files of a chain add to the search.
std::vector<Path> runPathsOf(const Disk& disk, const std::vector<Path>& chain);

/// It leaves out what depends on the moment: relative folders, and the glibc-hwcaps subfolders that no CUDA library
/// uses. A file that the caller may not read counts as found, since its mode is the fault and not its place.
class LoaderModel {
public:
    explicit LoaderModel(const Machine& machine, Overlay overlay = {}, FileReader read = {})
        : m_machine(machine), m_overlay(std::move(overlay)), m_read(std::move(read)) {}

    /// The folders that the loader tries, in order and free of links.
    std::vector<const Path*> foldersFor(const LibraryRequest& request) const;
    /// The file that it takes, under the name that it was found by; empty if there is none.
    Path find(const LibraryRequest& request) const;
    /// The real folder in which a program without run paths finds a name; empty if in none.
    Path folderOf(const std::string& name, const Context& context = {}) const;

    /// The folders in the order in which they were set up, which is the loader's order once its cache is current.
    std::vector<SearchFolder> intendedOrder(const Context& context = {}) const;

    /// Whether there is such a file, which is read if it can be.
    bool isFile(const std::string& file) const;
    const Overlay& overlay() const { return m_overlay; }

private:
    std::vector<Path> cachedFolders(const std::string& name) const;
    bool takes(const std::string& file) const;
    const Path* realFolder(const Path& folder) const;
    const std::vector<const Path*>& runPathOf(const Path& file) const;

    const Machine& m_machine;
    Overlay m_overlay;
    FileReader m_read;
    // PyTorch asks for fifty libraries, each in the same fifteen folders with names like lib/../../nvidia/cublas/lib.
    mutable std::map<std::string, Path> m_realFolders;
    mutable std::map<std::string, std::vector<const Path*>> m_runPaths;
};

} // namespace core

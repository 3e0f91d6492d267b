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

/// How a plan would change what the loader finds.
struct Overlay {
    std::map<Path, std::optional<ResolvedLibrary>> names; ///< Nothing for one that is taken away.
    bool refreshesCache = false;
    std::vector<Path> cachedFirst; ///< Folders that the new cache lists ahead of today's.
};

/// The folders that the files of a chain add to the search.
struct RunPaths {
    std::vector<Path> rpath;   ///< Searched before LD_LIBRARY_PATH.
    std::vector<Path> runpath; ///< Searched after it.

    std::vector<Path> all() const;
};
RunPaths runPathsOf(const Disk& disk, const std::vector<Path>& chain);

/// It leaves out what depends on the moment: relative folders, and the glibc-hwcaps subfolders that no CUDA library
/// uses. A file that the caller may not read counts as found, since its mode is the fault and not its place.
class LoaderModel {
public:
    explicit LoaderModel(const Machine& machine, Overlay overlay = {})
        : m_machine(machine), m_overlay(std::move(overlay)) {}

    /// The files that the loader tries, in order.
    std::vector<Path> candidates(const LibraryRequest& request) const;
    /// The file that it takes, under the name that it was found by; empty if there is none.
    Path find(const LibraryRequest& request) const;
    /// The real folder in which a program without run paths finds a name; empty if in none.
    Path folderOf(const std::string& name, const Context& context = {}) const;

    /// The folders in the order in which they were set up, which is the loader's order once its cache is current.
    std::vector<SearchFolder> intendedOrder(const Context& context = {}) const;

    const Overlay& overlay() const { return m_overlay; }

private:
    std::vector<Path> cachedFolders(const std::string& name) const;
    bool takes(const Path& file) const;

    const Machine& m_machine;
    Overlay m_overlay;
};

} // namespace core

#pragma once

// What decides the loader's search on this machine. core/loader works out the result.

#include "core/base/paths.h"

#include <vector>

namespace core {

/// A folder that the loader searches, and who put it there.
struct SearchFolder {
    enum class Origin { LibraryPath, Configured, Default };

    Origin origin = Origin::Default;
    std::string written; ///< As the variable or the file has it.
    Path real;           ///< Empty if it does not exist or does not answer.
    Path file;           ///< With `line`, where it was written, if that is known.
    int line = 0;
};

/// The system's side of the search: what ld.so.conf asks for, what its cache holds, and the built-in folders.
struct LoaderSettings {
    std::vector<SearchFolder> configured, defaults;
    /// For each name, the first file that the cache gives for this CPU.
    std::map<std::string, Path> cache;
    bool includesEntryFolder = false; ///< Whether ld.so.conf reads ld.so.conf.d, where our own entry goes.
};

/// A way of starting a program, which decides what the loader searches first. An empty one stands for a service or a
/// launcher, which have no LD_LIBRARY_PATH.
struct Context {
    Environment environment;
    std::vector<SearchFolder> libraryPath;

    bool searches(const Path& realFolder) const;
    /// The real folders of the entries that exist.
    std::vector<Path> folders() const;
};

/// Whether one of the folders leads to that real one.
bool leadsTo(const std::vector<SearchFolder>& folders, const Path& real);

/// The entries of LD_LIBRARY_PATH. An empty one means the working directory.
std::vector<std::string> libraryPathOf(const Environment& environment);
std::vector<std::string> splitLibraryPath(const std::string& value);

/// CUDA's folder of libraries that only stand in for the real ones while linking.
inline bool isStubsFolder(const Path& folder) {
    return folder.filename() == "stubs";
}

} // namespace core

#pragma once

#include "core/base/paths.h"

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
struct Loader {
    std::vector<SearchFolder> configured, defaults;
    /// For each name, the first file that the cache gives for this CPU.
    std::map<std::string, Path> cache;
    bool hasCache = false;
    bool includesEntryFolder = false; ///< Whether ld.so.conf reads ld.so.conf.d, where our own entry goes.

    /// Folders come back unresolved, since one may be on a dead mount.
    static Loader read();
};

/// The entries of LD_LIBRARY_PATH. An empty one means the working directory.
std::vector<std::string> libraryPathOf(const Environment& environment);
std::vector<std::string> splitLibraryPath(const std::string& value);

} // namespace core

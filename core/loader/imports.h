#pragma once

// Finds the symbols and symbol versions that a loaded file lacks.

#include "core/model/disk.h"
#include "core/model/program.h"

namespace core {

/// Something that one loaded file needs of another, which lacks it.
struct UnmetImport {
    enum class Kind {
        Symbol,       ///< A function of cuDNN's or of CUDA's.
        SystemVersion ///< Of glibc or libstdc++, such as GLIBCXX_3.4.30.
    };

    Kind kind = Kind::Symbol;
    std::string name;
    Path user;
    LoadedLibrary provider;
};

/// As far as the snapshot has these files' symbols.
std::vector<UnmetImport> unmetImports(const Disk& disk, const std::vector<LoadedLibrary>& libraries);

} // namespace core

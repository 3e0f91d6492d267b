#pragma once

// Finds the symbols and symbol versions that a loaded file lacks.

#include "core/model/disk.h"
#include "core/model/program.h"

namespace core {

/// As far as the snapshot has these files' symbols.
std::vector<UnmetImport> unmetImports(const Disk& disk, const std::vector<LoadedLibrary>& libraries);

} // namespace core

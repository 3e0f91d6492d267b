#pragma once

// From the names in a folder to the copies of cuDNN that they make.

#include "core/model/installation.h"

namespace core {

LibraryFolder librariesIn(const Disk& disk, const Path& realFolder);

/// One copy for each major, the newest first; none where the folder has only links. `headerFolder` is where its
/// headers would be. Names do not tell the CUDA major, so that is left to the scan.
std::vector<Installation> copiesIn(const Disk& disk, const LibraryFolder& folder, const Path& headerFolder,
                                   const Owners& owners);

} // namespace core

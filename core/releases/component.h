#pragma once

// Makes a component of CUDA from a wheel or an archive of NVIDIA's.

#include "core/model/packages.h"
#include "core/releases/extracted_files.h"

namespace core {

/// Where a member of a wheel or an archive goes below a toolkit's root. Empty if it is not wanted.
Path placeInToolkit(const Path& member, Selection selection);

/// Refuses what has none of CUDA's files.
Expected<Component> assembleComponent(const ExtractedFiles& extracted, const std::string& project);
/// The same for a wheel that an environment has installed, as links to its files. It may have none.
Component sharedComponentOf(const Package& wheel);

} // namespace core

#pragma once

#include "core/model/release.h"

namespace core {

/// Judges components by their content, and refuses what is not one whole toolkit of that release.
Expected<ToolkitRelease> assembleToolkit(const Version& version, Components components, const Monitor& monitor);

} // namespace core

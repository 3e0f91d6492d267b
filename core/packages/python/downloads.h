#pragma once

// The layout of an environment's folder of downloads. A backend fills it, and the installer learns from it which files
// the new packages will write.

#include "core/base/paths.h"

namespace core::downloads {

// pip's wheels lie at the top. The other managers cannot download without installing, so each installs into a
// throwaway prefix, which fills its cache too.
inline const Path prefix = "prefix";
inline const Path poetrysPrefix = "poetry-prefix";
/// A copy of a project's files. pixi's prefix is in it.
inline const Path project = "project";
/// In place of the user's, whose files may be the very ones that are damaged in the environment.
inline const Path cache = "cache";

} // namespace core::downloads

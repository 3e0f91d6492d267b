#pragma once

// Paths and environments as values. Nothing here looks at the disk.

#include "installer/plan/error.h"

#include <map>
#include <optional>
#include <set>

namespace core {

namespace fs = std::filesystem;
using installer::Overloaded;
using installer::Path;
using Environment = std::map<std::string, std::string>;

/// Whether `path` is `folder` or lies below it, by whole components.
bool isWithin(const Path& path, const Path& folder);

/// Empty if the variable is not set.
std::string valueIn(const Environment& environment, const std::string& name);

} // namespace core

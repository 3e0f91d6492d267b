#pragma once

// Plans the root of links that build scripts can use.

#include "core/planning/builder.h"

namespace core {

/// The copy to build against: the one that the environment or program in focus gets, or else the main one.
const Installation* copyForBuilding(const Machine& machine);
/// Where the root of links to that copy goes. Each environment has one of its own.
Path linkRootOf(const Machine& machine);

/// Makes one root with include, lib and lib64, for build scripts that accept no other layout.
Expected<Plan> planPrefix(const Machine& machine);

} // namespace core

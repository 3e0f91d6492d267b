#pragma once

#include "core/planning/builder.h"

namespace core {

/// A root with include, lib and lib64 for build scripts, at `Caller::linkPrefix`.
Expected<Plan> planPrefix(const Machine& machine);

} // namespace core

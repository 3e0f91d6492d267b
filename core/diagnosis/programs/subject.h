#pragma once

// Has the project or the notebook in question an environment to run in, and is it the one that the user expects?

#include "core/diagnosis/rule.h"

namespace core {

/// For a project whose tool has installed nothing yet.
Finding lackOfSync(const Project& project, const Caller& caller);
/// The error of a project that was never synced, or of a notebook whose kernel is gone.
std::optional<Finding> lackOfEnvironment(const Machine& machine);

} // namespace core

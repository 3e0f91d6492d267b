#pragma once

// Finds a project's environment, and an environment's project, by the files that their tools leave. Nothing is run.

#include "core/model/caller.h"
#include "core/model/packages.h"

namespace core {

/// The one that uv, Poetry, pixi, hatch, pipenv or venv has made for this folder; empty if none has.
Path environmentOfProject(const Path& folder, const Caller& caller, const Environment& environment);

/// That of a project in or above a folder; empty unless the caller owns both the project and its environment.
Path ownEnvironmentAround(const Path& start, const Caller& caller, const Environment& environment);

/// The environments that may be meant when none is named, the likeliest first: the active one, and that of a project
/// of the caller's own in or above the working folder.
std::vector<Path> likelyEnvironments(const Caller& caller, const Environment& environment);

/// The project with a lock file that keeps this environment, if it is beside it or in or above `near`.
std::optional<Project> projectKeeping(const Path& prefix, const Path& near, const Caller& caller,
                                      const Environment& environment);

/// The nearest one with a lock file, in or above a folder.
std::optional<Project> lockedProjectAround(const Path& start);
/// The caller's project in or above a folder, if its lock has a framework and its tool has installed nothing yet.
std::optional<Project> unsyncedProjectAround(const Path& start, const Caller& caller, const Environment& environment);

/// Empty if conda has no environment of that name.
Path condaEnvironmentNamed(const std::string& name, const Caller& caller, const Environment& environment);

} // namespace core

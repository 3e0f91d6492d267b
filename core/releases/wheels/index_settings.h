#pragma once

#include "core/model/caller.h"
#include "core/releases/http.h"

namespace core {

/// The package index that the caller's pip or uv would use; nothing if neither names one. A project's or an
/// environment's settings are never read: they may be a stranger's, and these files are installed as root.
Expected<std::optional<Site>> indexOfPythonTools(const Caller& caller);

} // namespace core

#pragma once

// Traces a command that a user types into the window.

#include "core/base/monitor.h"
#include "core/model/machine.h"

namespace core {

/// Runs a typed line once under the loader's trace, as a terminal in that folder would with the project's environment
/// active. Its output goes to the monitor. The folder becomes this process's own, as it would a terminal's: the trace
/// names files relative to it.
Expected<Trace> traceTyped(const QString& line, const Path& folder, const Machine& machine, const Monitor& monitor);

} // namespace core

#pragma once

#include "core/base/monitor.h"
#include "core/model/trace.h"

#include <chrono>

namespace core {

/// Runs a command once as the caller, under the loader's trace, with its output on standard error. It lasts until the
/// command and all its children have ended, the limit has passed, or the monitor cancels; the last two end the command,
/// and give the trace so far.
Expected<Trace> traceCommand(const std::vector<std::string>& words, Environment environment,
                             std::optional<std::chrono::seconds> limit, const Monitor& monitor);

} // namespace core

#pragma once

// Learns what a command loads by running it.

#include "core/base/monitor.h"
#include "core/model/trace.h"

#include <chrono>

namespace core {

enum class TracedOutput {
    ToTerminal, ///< It also reads the caller's input.
    ToMonitor,
};

/// Runs a command once as the caller, under the loader's trace. It lasts until the
/// command and all its children have ended, the limit has passed, or the monitor cancels; the last two end the command,
/// and give the trace so far.
Expected<Trace> traceCommand(const std::vector<std::string>& words, Environment environment,
                             std::optional<std::chrono::seconds> limit, const Monitor& monitor,
                             TracedOutput output = TracedOutput::ToTerminal);

} // namespace core

#pragma once

#include "core/model/terminal.h"
#include "core/system/caller.h"

namespace core {

/// Starts the user's shell as a terminal does and as a login does, and finds the files that matter.
Terminal openTerminal(const Caller& caller, std::chrono::milliseconds limit);

} // namespace core

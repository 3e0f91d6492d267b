#pragma once

#include "core/model/terminal.h"
#include "core/system/caller.h"

namespace core {

/// Starts a login, as the desktop does, and in it an interactive shell. A start-up file may print, prompt, hang or
/// exec another shell.
Terminal openTerminal(const Caller& caller, std::chrono::milliseconds limit);

} // namespace core

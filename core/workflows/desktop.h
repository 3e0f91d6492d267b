#pragma once

// What cuDNN Setup keeps in the user's desktop: a check at login, and for the portable build a menu entry.

#include "core/model/finding.h"
#include "core/model/machine.h"
#include "core/system/bundle.h"
#include "core/system/caller.h"
#include "core/system/process_state.h"

namespace core {

bool isWatching(const Caller& caller);

/// Checks the machine, and says what has changed if cuDNN worked at the last check and does not now. It says so once,
/// and remembers each good state.
Expected<std::optional<QString>> newBreakage();

/// Turns the check at login on or off. Turning it on remembers today's state, so that the first login has something to
/// compare with.
Expected<> setWatching(const Caller& caller, bool on);

/// Copies the portable build into the user's data folder, and adds it to their menu.
Expected<> addToMenu(const Caller& caller);

} // namespace core

#pragma once

// What cuDNN Setup keeps in the user's desktop: a check at login, and for the portable build a menu entry.

#include "core/model/finding.h"
#include "core/model/machine.h"

namespace core {

bool isWatching(const Caller& caller);
Expected<> setWatching(const Caller& caller, bool on);

/// What has changed, if cuDNN worked at the last look and does not now. It says so once, and remembers each good state.
Expected<std::optional<QString>> newBreakage(const Machine& machine, const Findings& findings);

/// Copies the portable build into the user's data folder, and adds it to their menu.
Expected<> addToMenu(const Caller& caller);

} // namespace core

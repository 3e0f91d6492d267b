#pragma once

// Whether a window can get the administrator's rights, found out without asking the user anything.

#include "core/model/caller.h"

namespace core {

enum class RootAccess {
    AtOnce, ///< The caller is root, or polkit asks them nothing.
    WithPassword,
    NotAnAdministrator,
    NoDialog, ///< There is no polkit, or no agent that would show its dialog.
};

/// Only a forecast, which chooses a default. The attempt itself has the last word.
RootAccess forecastRootAccess(const Caller& caller);

/// Whether polkit lets the caller try a password, and neither bans them nor lets them through.
bool polkitAsksForPassword();

inline bool isOutOfReach(RootAccess access) {
    return access == RootAccess::NotAnAdministrator || access == RootAccess::NoDialog;
}

} // namespace core

#pragma once

// Whether a window can get the administrator's rights, found out without asking the user anything.

#include "core/workflows/workflow.h"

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

/// The command that makes the same change from a terminal. `words` begin with its name, such as "install". It never
/// runs a traced command again.
QString sudoCommand(std::vector<std::string> words, const ChangeOptions& options);

} // namespace core

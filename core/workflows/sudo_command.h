#pragma once

// The way out for a window that cannot get the administrator's rights: a command for a terminal.

#include "core/apply/root_access.h"
#include "core/workflows/workflow.h"

namespace core {

/// The command that makes the same change from a terminal. `words` begin with its name, such as "install". It never
/// runs a traced command again.
QString sudoCommand(std::vector<std::string> words, const ChangeOptions& options);

} // namespace core

#pragma once

// What has happened since a change that the installer cannot see for itself.

#include "core/model/caller.h"
#include "core/model/change.h"
#include "installer/plan/undo_context.h"

namespace core {

installer::UndoContext undoContextOf(const Ledgers& ledgers);

/// A package may have put the very same bytes under one of the change's names. They are no longer ours to take away.
installer::Result<> requireNoNewOwner(const Change& change, const Caller& caller);

} // namespace core

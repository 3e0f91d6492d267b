#pragma once

// Undoes what a journal of format 3 recorded of conda: no files, only the command that goes back to a revision.

#include "installer/plan/record.h"

namespace core {

/// Whether the packages are still those that the run left.
installer::Result<> requireSameCondaPackages(const installer::ManagerChange& change);
/// It needs conda's cache, and succeeds only if the earlier releases are then really installed.
installer::Result<> goBackOneRevision(const installer::ManagerChange& change);

} // namespace core

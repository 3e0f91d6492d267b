#pragma once

// Keeps changes away from files that a system package owns. The helper reads no package manager's records, so the
// user's side asks them, as late as it can. Where they cannot be read, a change that depends on them is refused.

#include "core/model/change.h"
#include "core/model/machine.h"
#include "core/model/plan.h"

namespace core {

/// Whether these owners say enough to carry out the plan.
Expected<> requireKnownOwners(const Plan& plan, const Owners& owners);
/// A package can come to own a file without touching it. `seen` are the owners that the scan saw.
Expected<> requireSameOwners(const Plan& plan, const Owners& seen);
/// A package may have put the very same bytes under one of the change's names. They are no longer ours to take away.
Expected<> requireNoNewOwner(const Change& change, const Caller& caller);
/// The names that a package has come to own since these changes were interrupted. Recovery leaves them alone.
Expected<std::vector<Path>> namesToSpare(const std::vector<const installer::Record*>& interrupted);

} // namespace core

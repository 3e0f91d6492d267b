#pragma once

// Who owns a file. A database that cannot be read is noted, and never means "no owner".

#include "core/model/ledgers.h"
#include "core/model/ownership.h"

namespace core {

/// What our journals and the system's package managers say. A manager's word outranks ours.
Owners readSystemOwners(const Ledgers& ledgers);
/// Adds what pip or conda says, if this folder of libraries is in one of their environments.
void addEnvironmentOwners(Owners& owners, const Path& libraries);

} // namespace core

#pragma once

#include "installer/plan/ledger.h"

#include <set>

namespace core {

/// Both journals.
struct Ledgers {
    installer::Ledger system, user;
    std::set<std::string> busy; ///< The IDs of the unfinished records that a live process is still at work on.

    /// The transactions in force, oldest first.
    std::vector<const installer::Record*> inForce() const;
    /// Those left unfinished by a process that is gone.
    std::vector<const installer::Record*> interrupted() const;
};

} // namespace core

#pragma once

#include "installer/plan/record.h"

namespace installer {

/// What a journal holds.
struct Ledger {
    std::vector<Record> records; ///< Oldest first.
    std::vector<Error> unreadable;

    const Record* find(const std::string& id) const;
    /// Changes whenever a transaction is made, recovered or undone.
    std::string fingerprint() const;
};

} // namespace installer

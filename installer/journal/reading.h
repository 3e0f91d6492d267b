#pragma once

// Reading a journal needs no lock and no privilege, since its files are replaced whole.

#include "installer/journal/summary.h"
#include "installer/plan/ledger.h"

#include <functional>

namespace installer {

inline const Path indexName = "index.json";

Path recordFile(const Path& stateFolder, const std::string& id);

/// Picks, by its abridged form, a record that is to be read whole.
using Wanted = std::function<bool(const Record&)>;
Wanted withId(const std::string& id);

/// So that a long history costs no more than a short one, a record that has no say any more may come abridged: one that
/// was undone, or whose names were all changed again by a later one that is in force.
Ledger readLedger(const Path& stateFolder, const Wanted& isWanted = {});

struct JournalReading {
    Ledger ledger;
    JournalIndex index;        ///< As it ought to be now.
    size_t unindexedCount = 0; ///< The finished records that the stored index lacks.
};
JournalReading readJournal(const Path& stateFolder, const Wanted& isWanted);

} // namespace installer

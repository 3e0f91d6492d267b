#include "core/model/ledgers.h"

#include <algorithm>

namespace core {

std::vector<const installer::Record*> Ledgers::inForce() const {
    std::vector<const installer::Record*> records;
    for (const installer::Ledger* ledger : {&system, &user})
        for (const installer::Record& record : ledger->records)
            if (record.state == installer::State::Committed)
                records.push_back(&record);
    std::stable_sort(records.begin(), records.end(), [](auto* a, auto* b) { return a->time < b->time; });
    return records;
}

std::vector<const installer::Record*> Ledgers::interrupted() const {
    std::vector<const installer::Record*> records;
    for (const installer::Ledger* ledger : {&system, &user})
        for (const installer::Record& record : ledger->records)
            if (record.isUnfinished() && !busy.contains(record.id))
                records.push_back(&record);
    return records;
}

} // namespace core

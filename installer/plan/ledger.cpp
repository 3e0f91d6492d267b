#include "installer/plan/ledger.h"

#include "installer/plan/digest.h"

#include <algorithm>

namespace installer {

const Record* Ledger::find(const std::string& id) const {
    const auto found = std::find_if(records.begin(), records.end(), [&](const Record& one) { return one.id == id; });
    return found == records.end() ? nullptr : &*found;
}

std::string Ledger::fingerprint() const {
    Digest digest;
    for (const Record& record : records)
        digest.add(record.id + " " + std::to_string(static_cast<int>(record.state)) + "\n");
    return digest.finish();
}

} // namespace installer

#pragma once

// From a transaction's steps to the record of what they would change. It only looks.

#include "installer/journal/journal.h"

namespace installer {

Result<Record> survey(const Transaction& transaction, Scope scope);
/// Which folders the changes of that record may work in.
Trust trustFor(const Record& record, Scope scope);

} // namespace installer

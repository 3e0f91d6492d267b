#pragma once

#include "installer/plan/rules.h"

namespace installer {

/// The helper's rules, applied to the disk as it is now.
Result<> checkSystemTransaction(const Transaction& transaction);

} // namespace installer

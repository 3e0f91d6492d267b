#pragma once

#include "installer/plan/rules.h"

namespace installer {

/// The helper's rules, applied to the disk as it is now.
Result<> checkSystemPart(const Part& part);

} // namespace installer

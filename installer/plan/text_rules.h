#pragma once

// The helper's rules for the steps that edit a file. rules.h is the way in.

#include "installer/plan/rules.h"

namespace installer {

Result<> checkLoaderEntry(const SetLoaderEntry& entry, const Surroundings& around);
Result<> checkLines(const ChangeLines& step, const Surroundings& around);

} // namespace installer

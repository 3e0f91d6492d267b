#pragma once

// The part of a look that reads start-up files, and the search path that each way of starting a program has.

#include "core/inventory/inventory.h"
#include "core/inventory/reach.h"

namespace core {

void resolveFolders(std::vector<SearchFolder>& folders, Reach& reach);
void readStartupFiles(Machine& machine, Reach& reach);
Context contextOf(const Environment& environment, const Machine& machine, Reach& reach);

} // namespace core

#pragma once

// The fault sweep. An operation is run once to count its file-system calls. It is then run again for every call, with
// that call failing, with all from it on failing, and with the process killed there. After recovery the machine must
// be wholly old or wholly new, with no litter, and agree with what the operation and the journal say.

#include "tests/installer/interposer.h"
#include "tests/installer/workbench.h"

namespace test {

struct Sweep {
    Workbench bench;
    std::vector<Path> watched;
    std::function<void()> arrange; ///< Makes the machine afresh.
    std::function<Result<>()> operation;
    std::vector<int> errors{ENOSPC, EIO, EACCES};
};

void runUntilKilled(const std::function<Result<>()>& operation, size_t at);
std::vector<Call> callsOf(const std::function<Result<>()>& operation);
void sweep(const Sweep& one);

} // namespace test

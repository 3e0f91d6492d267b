#pragma once

#include "core/diagnosis/programs/cudnn_checks.h"

namespace core {

/// What keeps a need off the GPU when a terminal starts it: its build, its libraries, or the company that it keeps.
std::optional<ProgramFault> blockingFaultOf(const Need& need, const Program& program, const Machine& machine);

} // namespace core

#pragma once

#include "core/model/machine.h"

namespace core {

/// Who manages an environment's packages, and whether Repair may run it. `near` is where its project may be.
Management managementOf(const Program& program, const Path& near, const Machine& machine);

/// The caller's variables over those of a new terminal, which a window that was started from a menu lacks.
Environment usualVariables(const Machine& machine);

} // namespace core

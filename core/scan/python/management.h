#pragma once

#include "core/model/machine.h"

namespace core {

/// Who manages an environment's packages, and whether Repair may run it. `near` is where its project may be.
Management readManagement(const Program& program, const Path& near, const Machine& machine);

} // namespace core

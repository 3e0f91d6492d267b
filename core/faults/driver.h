#pragma once

#include "core/faults/family.h"

namespace core {

/// How to get or update the driver on this distribution.
Advice driverAdvice(const Machine& machine);

} // namespace core

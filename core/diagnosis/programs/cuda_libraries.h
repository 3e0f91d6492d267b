#pragma once

#include "core/diagnosis/rule.h"

namespace core {

/// The framework's demand for the wheel of a library, if that library is older; otherwise null.
const Requirement* demandMissedBy(const LoadedLibrary& library, const Need& need, const Program& program,
                                  const Machine& machine);

} // namespace core

#pragma once

// What a prediction means for all that a process loads beside cuDNN's own files.

#include "core/diagnosis/programs/cudnn_checks.h"

namespace core {

/// The first library that is absent, unsearched, damaged, of another CUDA, or too old for its users.
std::optional<ProgramFault> faultOfStack(const Prediction& prediction, const Need& need, const Program& program,
                                         const Machine& machine);

/// A library that works for now, though it is of another CUDA or older than the framework asks for.
std::optional<ProgramFault> latentFaultOfCuda(const Need& need, const Program& program, const Machine& machine);

/// The framework's demand for the wheel of a library, if that library is older; otherwise null.
const Requirement* demandMissedBy(const LoadedLibrary& library, const Need& need, const Program& program,
                                  const Machine& machine);

} // namespace core

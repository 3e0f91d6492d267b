#pragma once

// Faults that no file shows, and that cuDNN or NVRTC reports when it is put to work.

#include "core/diagnosis/rule.h"

namespace core {

/// An error if the fault ended the run, and otherwise a warning. `cudaMajor` is the loaded cuDNN's.
Finding findingOf(const ProbeFault& fault, std::optional<int> cudaMajor, const Machine& machine);

} // namespace core

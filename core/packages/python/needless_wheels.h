#pragma once

#include "core/model/program.h"

namespace core {

/// The wheels of NVIDIA's, and Triton, that only the `replaced` packages needed. `coming` is what those that take their
/// place ask for. Without it, nothing is known but that they are for that CUDA major.
std::vector<std::string> needlessWheels(const Program& program, const std::vector<std::string>& replaced,
                                        const std::optional<std::vector<Requirement>>& coming, int cudaMajor);

} // namespace core

#pragma once

// Which CUDA a release is to be chosen for.

#include "core/scan/scan.h"

namespace core {

/// Of the frameworks in focus, the one that has nothing to get is meant. Null if none uses cuDNN.
const Need* needInQuestion(const Machine& machine);
const Need* needInQuestion(const Program& program);

/// That of the program in focus, else the major that the user named, else the selected toolkit. On a machine without
/// any toolkit, the driver and the GPU decide.
Expected<Toolkit> targetOf(const Machine& machine, const ScanOptions& options, std::optional<int> cudaMajor);

} // namespace core

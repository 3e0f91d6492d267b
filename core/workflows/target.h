#pragma once

// Which CUDA a release is to be chosen for.

#include "core/releases/toolkits/toolkit_choice.h"
#include "core/scan/scan.h"

namespace core {

/// Of the frameworks in focus, the one that has nothing to get is meant. Null if none uses cuDNN.
const Need* needInQuestion(const Machine& machine);
const Need* needInQuestion(const Program& program);

/// That of the program in focus, else the major that the user named, else the selected toolkit. On a machine without
/// any toolkit, the driver and the GPU decide.
Expected<Toolkit> targetOf(const Machine& machine, const ScanOptions& options, std::optional<int> cudaMajor);
/// The same where a compiler comes along, so that no toolkit of the machine's has a say unless nothing else does.
Expected<Toolkit> targetWithCompiler(const Machine& machine, const ScanOptions& options, std::optional<int> cudaMajor);

/// What a compiler of that major must suit: this machine, and the framework of `environment` if that is not null.
Expected<ToolkitQuery> toolkitQueryFor(int cudaMajor, const Program* environment, const Machine& machine);

} // namespace core

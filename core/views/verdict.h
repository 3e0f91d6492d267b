#pragma once

// Sums up a diagnosis in one sentence. What was not judged never counts as working.

#include "core/diagnosis/rule.h"

namespace core {

/// Answers "will my program use the GPU?" or, with none in focus, "does cuDNN work here?".
QString verdictOn(const Machine& machine, const Findings& findings);

/// Whether something that decides the verdict could not be judged.
bool isInDoubt(const Machine& machine);
/// With none in focus, the environments and programs that will not run on the GPU.
std::vector<Path> failingPrograms(const Machine& machine);

/// Whether the machine has no cuDNN at all, and needs one.
bool lacksCudnn(const Findings& findings);

/// Where in the chain from the GPU to a program a finding belongs.
Stage stageOf(const Finding& finding);

/// Whether something was not judged that could hide an error of what is in focus.
bool mayHideErrors(const Findings& findings);

} // namespace core

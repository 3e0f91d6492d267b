#pragma once

#include "core/faults/family.h"

namespace core {

/// Answers "does cuDNN work here?" in one sentence.
QString verdictOn(const Machine& machine, const Findings& findings);

/// Whether the machine has no cuDNN at all, and needs one.
bool lacksCudnn(const Findings& findings);

/// Where in the chain from the GPU to a program a finding belongs.
Stage stageOf(const Finding& finding);

} // namespace core

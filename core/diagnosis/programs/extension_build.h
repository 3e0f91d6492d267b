#pragma once

// Can the compiled packages beside a framework run with this build of it, and on this GPU?

#include "core/diagnosis/rule.h"

namespace core {

Findings faultsOfExtensions(const Program& program, const Machine& machine);
/// Whether a need is an extension's whose own build, or its framework's, is wrong. The right one needs other libraries.
bool awaitsAnotherBuild(const Need& need, const Program& program, const Machine& machine);

/// What compiles it in that environment, for the GPUs that programs see.
QString commandToRebuild(const Extension& extension, const Program& program, const Driver& driver);

} // namespace core

#pragma once

// Can the compiled packages beside a framework run with this build of it, and on this GPU?

#include "core/diagnosis/rule.h"

namespace core {

/// What compiles it in that environment, for the GPUs that programs see.
QString commandToRebuild(const Extension& extension, const Program& program, const Driver& driver);

} // namespace core

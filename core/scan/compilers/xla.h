#pragma once

#include "core/scan/scanner.h"

namespace core {

/// Looks for ptxas and libdevice where the XLA in an environment's JAX or TensorFlow does. `path` is that of programs.
void findXlaTools(Program& environment, const std::vector<Path>& path, Scanner& scanner);

} // namespace core

#pragma once

// The compiled packages beside an environment's frameworks.

#include "core/model/program.h"

namespace core {

/// For an environment whose packages and frameworks have been read.
std::vector<Extension> extensionsOf(const Program& program);

} // namespace core

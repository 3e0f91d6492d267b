#pragma once

// What an environment's activation scripts do to the library search path.

#include "core/model/program.h"

namespace core {

struct Activation {
    std::vector<Path> libraryPath;
    Path unreadScript; ///< One whose setting of the path only running it could tell.
};

/// What LD_LIBRARY_PATH becomes when an environment is activated in a terminal that has `variables`. Its scripts are
/// read and not run, since they may be a stranger's.
Activation activationOf(const Program& program, Environment variables);

} // namespace core

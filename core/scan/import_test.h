#pragma once

#include "core/base/monitor.h"
#include "core/model/machine.h"

namespace core {

/// What a real process mapped.
struct Confirmation {
    std::vector<Path> mapped;
    QString problem; ///< Empty if it loaded.
};
/// Has the environment's own interpreter import the framework, in the judged context.
Confirmation confirm(const Machine& machine, const Program& program, const Need& need, const Monitor& monitor);

} // namespace core

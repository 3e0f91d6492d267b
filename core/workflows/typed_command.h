#pragma once

// What a user types or pastes into the window: a command to trace, an error, or a path.

#include "core/base/monitor.h"
#include "core/model/machine.h"

namespace core {

struct TypedText {
    enum class Kind { Nothing, Command, Error, Place };

    Kind kind = Kind::Nothing;
    Path place; ///< The file or folder that it names.
};

/// Whatever may be an error is taken for one, since explaining a command does no harm, and running an error may.
TypedText recogniseTyped(const QString& text, const Path& folder);

/// Runs a typed line once under the loader's trace, as a terminal in that folder would with the project's environment
/// active. Its output goes to the monitor. The folder becomes this process's own, as it would a terminal's: the trace
/// names files relative to it.
Expected<Trace> traceTyped(const QString& line, const Path& folder, const Machine& machine, const Monitor& monitor);

} // namespace core

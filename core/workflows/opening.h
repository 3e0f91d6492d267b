#pragma once

// What a user means by a file or a folder that they drop on the window, and by a command that they type into it.

#include "core/base/monitor.h"
#include "core/model/machine.h"

namespace core {

struct Opened {
    enum class Kind {
        Release, ///< An archive, a package, or a folder that holds cuDNN.
        Toolkit,
        Program, ///< Or an environment, a project or a script.
        Log,
    };

    Kind kind = Kind::Release;
    Path path; ///< For a project's own file, such as pyproject.toml, its folder.
};

/// Runs nothing. Whatever takes it from here says what is wrong with it, if anything is.
Opened recognise(const Path& path);

/// Runs a typed line once under the loader's trace, as a terminal in that folder would with the project's environment
/// active. Its output goes to the monitor. The folder becomes this process's own, as it would a terminal's: the trace
/// names files relative to it.
Expected<Trace> traceTyped(const QString& line, const Path& folder, const Machine& machine, const Monitor& monitor);

} // namespace core

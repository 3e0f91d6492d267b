#pragma once

// What a user means by a file or a folder that they drop on the window.

#include "core/base/paths.h"

namespace core {

struct DroppedPath {
    enum class Kind {
        Release, ///< An archive, a package, or a folder that holds cuDNN.
        Toolkit,
        Program, ///< Or an environment, a project, a notebook or a script.
        Log,
    };

    Kind kind = Kind::Release;
    Path path; ///< For a project's own file, such as pyproject.toml, its folder.
};

/// Runs nothing. Whatever takes it from here says what is wrong with it, if anything is.
DroppedPath recognise(const Path& path);

} // namespace core

#pragma once

// Which release of CUDA's compiler suits a machine.

#include "core/base/error.h"
#include "core/model/compiler.h"
#include "core/model/driver.h"

namespace core {

/// What is asked of a toolkit.
struct ToolkitQuery {
    int cudaMajor = 0;
    std::optional<Version> ofFramework; ///< The CUDA that the framework to build for was built with.
    Driver driver;
    std::optional<BuildTools> tools; ///< Nothing if it is for another machine, whose gcc and glibc are not these.
};

/// Of the releases on offer, those of the minor version that suits best, the best first.
Expected<std::vector<Version>> chooseToolkit(std::vector<Version> offered, const ToolkitQuery& query);

/// Sentences on what that release leaves to be wished for.
QStringList notesOnToolkit(const Version& release, const ToolkitQuery& query);

} // namespace core

#pragma once

#include "core/base/error.h"

namespace core {

/// Words what pip, uv, Poetry, pixi or conda printed when it failed on an environment.
Error explainManagerFailure(const Path& environment, const std::string& output);

} // namespace core

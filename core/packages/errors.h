#pragma once

// Words what went wrong with an environment's package manager.

#include "core/base/error.h"

namespace core {

/// Words what pip, uv, Poetry, pixi or conda printed when it failed on an environment.
Error explainManagerFailure(const Path& environment, const std::string& output);
/// Words any error of the installer's, and a manager's failure by what it printed.
Error explainWithManager(const installer::Error& error);

/// For a dry run that ended well, but whose answer is not as expected. That never counts as "nothing to do".
tl::unexpected<Error> unreadableAnswer(const QString& tool, const QString& answer);

} // namespace core

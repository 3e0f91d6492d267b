#pragma once

#include "core/base/paths.h"

namespace core {

/// The start of the command that installs into an interpreter's environment, or uninstalls from it.
QString pipCommand(const Path& interpreter, const QString& verb);

} // namespace core

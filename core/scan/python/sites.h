#pragma once

// Where an interpreter imports from, read from its files.

#include "core/model/program.h"

namespace core {

/// The environment of an interpreter, with the folders that it imports from. Nothing is run.
std::optional<Program> environmentOf(const Path& interpreter, const Environment& environment);
Path interpreterIn(const Path& prefix);

} // namespace core

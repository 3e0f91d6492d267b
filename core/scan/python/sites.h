#pragma once

// Where an interpreter imports from, read from its files.

#include "core/model/program.h"

namespace core {

/// The environment of an interpreter, with the folders that it imports from. Nothing is run.
std::optional<Program> environmentOf(const Path& interpreter, const Environment& environment);
/// A virtual environment that is yet to be made, as it will be.
Program environmentToMake(const Path& prefix, const Program& base);
Path interpreterIn(const Path& prefix);

} // namespace core

#pragma once

// The settings that `env` prints.

#include "core/model/machine.h"

namespace core {

/// The variables by which CMake, Bazel, make and the loader find the copy to build against.
Expected<std::vector<Block::Setting>> buildSettings(const Machine& machine);

/// "-I… -L… -lcudnn", for a copy with headers.
QString compilerFlags(const Installation& copy, const Machine& machine);

/// As commands for a shell to evaluate, and as a Tcl modulefile. Both Lmod and Environment Modules read that.
std::string asShellScript(const std::vector<Block::Setting>& settings, Shell shell);
std::string asModulefile(const std::vector<Block::Setting>& settings, const QString& title);

} // namespace core

#pragma once

#include "core/scan/scanner.h"

namespace core {

/// The Python environments that a traced command used, with the frameworks that it imported, and then the command
/// itself, with what its other processes asked for. There is at least one.
std::vector<Program> programsOf(const Trace& trace, Scanner& scanner);

} // namespace core

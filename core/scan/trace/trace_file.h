#pragma once

#include "core/model/trace.h"

#include <istream>

namespace core {

/// Reads what glibc's loader wrote for one process number under LD_DEBUG=libs,files: one program, or several that each
/// became the next.
std::vector<TracedProcess> readTraceFile(std::istream& lines);

} // namespace core

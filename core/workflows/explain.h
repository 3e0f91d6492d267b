#pragma once

// Reads the log that `explain` was given.

#include "core/base/monitor.h"
#include "core/explain/causes.h"
#include "core/explain/report.h"

namespace core {

/// The known messages in a log file.
Expected<std::vector<LogMatch>> matchLogFile(const Path& file, const Monitor& monitor);
Expected<std::vector<LogMatch>> matchStandardInput(const Monitor& monitor);

} // namespace core

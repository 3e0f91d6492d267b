#pragma once

#include "core/explain/causes.h"
#include "core/explain/report.h"

namespace core {

/// The known messages in a log file.
Expected<std::vector<LogMatch>> matchLogFile(const Path& file);
Expected<std::vector<LogMatch>> matchStandardInput();

} // namespace core

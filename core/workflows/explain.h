#pragma once

// Reads the log that `explain` was given.

#include "core/base/monitor.h"
#include "core/explain/causes.h"
#include "core/explain/report.h"
#include "core/workflows/check.h"

namespace core {

/// The known messages in a log file.
Expected<std::vector<LogMatch>> matchLogFile(const Path& file, const Monitor& monitor);
Expected<std::vector<LogMatch>> matchStandardInput(const Monitor& monitor);
/// Those in the output of a traced command that did not succeed.
std::vector<LogMatch> matchOutput(const Machine& machine);

struct Explanation {
    Checkup checkup;
    std::vector<Cause> causes;
};

/// Holds at least one match against the environment that the log names, or the one in focus, or the machine. It reads
/// all other environments only if that leaves the question open.
Expected<Explanation> explainMatches(const std::vector<LogMatch>& matches, ScanOptions options);

} // namespace core

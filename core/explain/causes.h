#pragma once

#include "core/explain/log_matcher.h"
#include "core/model/finding.h"
#include "core/model/machine.h"

namespace core {

/// One cause that a log allows.
struct Cause {
    QString code;
    bool isCudnnFault = true;
    bool isConfirmed = false; ///< This machine has that fault now.
    bool isCurable = false;
    QString summary;
    Advice advice;
    QString line;

    /// The heading that it comes under.
    QString standing() const;
};

/// Every cause that the matches allow, those confirmed on this machine first.
std::vector<Cause> causesOf(const std::vector<LogMatch>& matches, const Machine& machine, const Findings& findings);

/// Refuses one that is larger than `largestLog`.
Expected<std::string> readLog(int descriptor, const Path& name);

} // namespace core

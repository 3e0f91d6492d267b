#pragma once

// Holds the messages found in a log against this machine, to tell which cause is the real one.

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
    bool isGuess = false; ///< Neither the log nor this machine shows it.

    /// The heading that it comes under.
    QString standing() const;
};

/// Every cause that the matches allow, those confirmed on this machine first.
std::vector<Cause> causesOf(const std::vector<LogMatch>& matches, const Machine& machine, const Findings& findings);

/// The flags with which a build that failed so finds this machine's cuDNN; empty if it has none to build with.
Advice buildAdvice(const std::vector<LogMatch>& matches, const Machine& machine);

} // namespace core

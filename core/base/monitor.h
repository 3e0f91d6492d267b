#pragma once

// Progress and cancelling, the same for the window and the command line.

#include "core/base/error.h"

#include <QElapsedTimer>
#include <functional>

namespace core {

struct Progress {
    QString activity;
    std::uint64_t doneBytes = 0, totalBytes = 0; ///< The total is zero where it is unknown.
};

/// How long work tells of its progress, and learns that it should stop. All are called on the working thread.
struct Monitor {
    std::function<void(const Progress&)> report = [](const Progress&) {};
    std::function<bool()> isCancelled = [] { return false; };
    /// Takes whole lines of what another program prints, such as a package manager.
    std::function<void(const QString&)> log = [](const QString&) {};
    /// Takes what the user must learn however the work ends, such as where a file of theirs was moved.
    std::function<void(const QString&)> warn = [](const QString&) {};
};

/// Words progress as bytes, speed and time left.
class Pace {
public:
    QString describe(const Progress& progress);

private:
    QString m_activity;
    std::uint64_t m_firstBytes = 0;
    QElapsedTimer m_clock;
};

} // namespace core

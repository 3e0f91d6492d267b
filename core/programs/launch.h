#pragma once

// Starting a program for real: with the cuDNN that it needs, or to see which it gets.

#include "core/base/monitor.h"
#include "core/scan/scan.h"

namespace core {

/// What a command line would start, as options for `scan`: an ELF program, or the interpreter behind a script.
ScanOptions subjectOf(const Path& command, const Environment& environment, ScanOptions options);

struct Launch {
    std::string libraryPath;
    QStringList warnings; ///< Of what even this cannot cure.
};
/// The caller's LD_LIBRARY_PATH, with the copies that the asked program needs first and CUDA's stubs left out.
Expected<Launch> prepareLaunch(const Machine& machine);

/// What a real process mapped.
struct Confirmation {
    std::vector<Path> mapped;
    QString problem; ///< Empty if it loaded.
};
/// Has the environment's own interpreter import the framework, in the judged context.
Confirmation confirm(const Machine& machine, const Program& program, const Need& need, const Monitor& monitor);

} // namespace core

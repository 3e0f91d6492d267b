#pragma once

// What the loader's own trace says that a command asked for, and got.

#include "core/base/paths.h"

#include <vector>

namespace core {

struct TracedRequest {
    std::string name; ///< A SONAME, or a path.
    Path asker;
    bool isLinked = false; ///< The asker cannot do without it. Otherwise it was opened at run time, perhaps as a probe.
    Path file;             ///< Empty if the loader found none.

    bool operator==(const TracedRequest&) const = default;
};

struct TracedProcess {
    std::string program;          ///< As it was started, which may be a bare name.
    bool hasStarted = false;      ///< The loader found all that it links.
    bool wasStillRunning = false; ///< When the command was stopped.
    std::vector<Path> libraryPath;
    std::vector<TracedRequest> requests;

    bool operator==(const TracedProcess&) const = default;
};

struct Trace {
    enum class Ending { Succeeded, Failed, Stopped };

    std::vector<std::string> words;
    Path command;          ///< The file that the first of them stands for.
    Environment variables; ///< Those that it ran with.
    QString title;         ///< What sentences call it.
    Ending ending = Ending::Succeeded;
    int status = 0;
    std::string lastOutput;               ///< The end of what it printed, where a program says why it failed.
    bool isOutdated = false;              ///< A cure has been made since, so only what was asked for still holds.
    std::vector<TracedProcess> processes; ///< Those that did the same appear once.
};

} // namespace core

#pragma once

// Learns what a shell's start-up files do by running them under a trace.

#include "core/model/caller.h"
#include "core/model/terminal.h"

#include <chrono>

namespace core {

enum class StartAs { Terminal, Login };

struct TracedStart : ShellStart {
    std::map<Path, std::set<int>> executed; ///< The lines that ran, by file. Only bash and zsh can tell.
    std::string messages;                   ///< What a shell that has no trace complained of.
};

/// Starts the user's shell as that really happens, with only the files that it reads then. A start-up file may print,
/// prompt, hang, start a daemon or become another shell. `inherited` is the LD_LIBRARY_PATH of the session around it.
TracedStart startShell(const Caller& caller, StartAs kind, std::chrono::milliseconds limit,
                       const std::string& inherited = {});

/// The first of bash's login files that exists.
std::optional<Path> loginFileOf(const Caller& caller);

} // namespace core

#pragma once

#include "core/system/caller.h"

namespace core {

enum class Shell { Bash, Zsh, Fish, Other };

Shell shellOf(const Path& program);

/// A command in a start-up file that changed LD_LIBRARY_PATH. The file is empty where it could not be traced.
struct PathChange {
    Path file;
    int line = 0;
    std::string before, after;
};

struct StartupFile {
    Path path; ///< Free of links, so that an edit goes through a linked dotfile.
    std::vector<std::string> lines;
    /// The lines that ran; nothing where the shell cannot say.
    std::optional<std::set<int>> executed;
};

/// What a newly opened terminal has, learned by starting the user's shell.
struct Terminal {
    Shell shell = Shell::Other;
    bool answered = false; ///< If not, the environment is the caller's, with the path as far as it was traced.
    Environment environment;
    std::vector<PathChange> changes;
    std::vector<StartupFile> files; ///< Those that have to do with CUDA, the library path or our own block.
};

/// Starts a login, as the desktop does, and in it an interactive shell. A start-up file may print, prompt, hang or
/// exec another shell.
Terminal openTerminal(const Caller& caller, std::chrono::milliseconds limit);

/// The files that our block goes in. The first is read by every interactive shell; a second, by logins and launchers.
std::vector<Path> filesForBlock(const Caller& caller, const Environment& terminal);

} // namespace core

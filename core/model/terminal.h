#pragma once

// What the user's shell and its start-up files yield. core/startup reads and rewrites their lines.

#include "core/base/paths.h"
#include "core/base/text.h"

namespace core {

enum class Shell { Bash, Zsh, Fish, Other };

Shell shellOf(const Path& program);

/// A command in a start-up file that changed LD_LIBRARY_PATH. The file is empty where it could not be traced.
struct PathChange {
    Path file;
    int line = 0;
    std::string before, after;

    bool adds(const std::string& entry) const;
    bool loses(const std::string& entry) const;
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
    /// The files that our block goes in. The first is read by every interactive shell; a second, by logins.
    std::vector<Path> blockFiles;
};

/// A line that sets LD_LIBRARY_PATH, or was meant to, read as its writer meant it.
struct PathLine {
    enum class Syntax { Posix, Fish, SystemEnvironment };

    struct Entry {
        QString text;
        bool isOldValue = false; ///< It stands for the variable's value so far.
        Path folder;             ///< With ~ and variables expanded; empty where one is unknown.
        Path real;               ///< Empty if there is no such folder.
    };

    Path file;
    int number = 0;
    Syntax syntax = Syntax::Posix;
    QString indent, head, value, comment, lineEnd;
    bool headIsRight = false;  ///< Spelled, spaced and exported as the shell wants.
    bool valueIsRight = false; ///< Quoted and separated as the shell wants.
    std::vector<Entry> entries;
};

/// What to change in a line. Rewriting always puts its spelling right too.
struct LineEdit {
    std::set<size_t> dropped;
    std::map<size_t, Path> replaced;
    bool keepsOldValue = false; ///< It overwrote the variable, and should extend it.
    bool rebuilds = false;      ///< It left an empty entry.

    void merge(const LineEdit& other);
};

/// Our one marked block in a start-up file. Running it twice gives the same result as once.
struct Block {
    struct Setting {
        enum class Verb {
            Add,  ///< Moves the folder to the front of a path.
            Drop, ///< Takes the folder off a path.
            Set,
        };

        Verb verb = Verb::Add;
        std::string variable, value;

        bool operator==(const Setting&) const = default;
    };

    std::vector<Setting> settings;

    /// Takes the place of any earlier setting about the same thing, unless it is there already.
    void put(const Setting& setting);
    void forget(const Path& folder);
    /// Whether it puts that folder on LD_LIBRARY_PATH, or takes it off.
    bool adds(const std::string& folder) const;
    bool drops(const std::string& folder) const;
};

} // namespace core

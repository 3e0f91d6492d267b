#pragma once

// What the user's shell and its start-up files yield. core/startup reads and rewrites their lines.

#include "core/base/paths.h"
#include "core/base/text.h"

namespace core {

enum class Shell { Bash, Zsh, Fish, Tcsh, Other };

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
    bool onlyForLogins = false;
};

/// What one way of starting the user's shell yields.
struct ShellStart {
    bool answered = false; ///< If not, the environment is the caller's, with the path as far as it was traced.
    Environment environment;
    std::vector<PathChange> changes;
    /// If it did not answer, the line that ran last. The file is empty where the shell has no trace.
    Path lastFile;
    int lastLine = 0;

    bool hasEntry(const std::string& entry) const;
};

/// A start-up file that holds our block, or is to.
struct BlockFile {
    Path path; ///< Free of links.
    Shell shell = Shell::Other;
    int lineForBlock = 1;          ///< Ahead of this line a block would run, and would break nothing.
    bool isMisplaced = false;      ///< The block that it has stands where it does not run.
    bool isOfAnotherShell = false; ///< Its block is kept up to date, but it never gets one.
};

/// The user's shell, learned by starting it. Itself it stands for a newly opened terminal, which is no login.
struct Terminal : ShellStart {
    Shell shell = Shell::Other;
    ShellStart login; ///< As over ssh.
    /// A terminal in a desktop session, which has read /etc/profile and ~/.profile. Only where those set the path.
    std::optional<ShellStart> inDesktop;
    std::vector<StartupFile> files; ///< Those that have to do with CUDA, the library path or our own block.
    /// The first is read by every interactive shell; a second, by logins.
    std::vector<BlockFile> blockFiles;

    std::vector<const ShellStart*> starts() const;
    /// Those of every start, the terminal's first.
    std::vector<PathChange> allChanges() const;
};

/// Desktops read /etc/profile and ~/.profile, but not a shell's own login files.
bool isReadByDesktops(const Path& file);

/// A line that sets LD_LIBRARY_PATH, or was meant to, read as its writer meant it.
struct PathLine {
    enum class Syntax { Posix, Fish, Csh, SystemEnvironment };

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
    bool onlyForLogins = false;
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
        /// A home may be shared between machines. A setting applies only where this exists, and its own folder too.
        Path guard;
        bool appliesHere = true;

        bool operator==(const Setting&) const = default;
    };

    std::vector<Setting> settings;

    /// Takes the place of this machine's earlier settings about the same thing, unless it is there already.
    void put(const Setting& setting);
    /// Removes what it would take the place of.
    void makeWayFor(const Setting& setting);
    void forget(const Path& folder);

    /// These three go by what applies on this machine. `adds` and `drops` are about LD_LIBRARY_PATH.
    bool has(Setting::Verb verb, std::string_view variable, const std::string& value) const;
    bool adds(const std::string& folder) const;
    bool drops(const std::string& folder) const;
};

} // namespace core

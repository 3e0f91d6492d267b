#pragma once

#include "core/base/paths.h"

namespace core {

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

    /// Nothing for any other line, and for one that does too much to be edited safely.
    static std::optional<PathLine> parse(const Path& file, int number, const std::string& line,
                                         const Environment& environment);
};

/// What to change in a line. Rewriting always puts its spelling right too.
struct LineEdit {
    std::set<size_t> dropped;
    std::map<size_t, Path> replaced;
    bool keepsOldValue = false; ///< It overwrote the variable, and should extend it.
    bool rebuilds = false;      ///< It left an empty entry.

    void merge(const LineEdit& other);
};

/// The line after the edit, with all else kept. A line left with nothing to add becomes a comment.
std::string rewrite(const PathLine& line, const LineEdit& edit);

} // namespace core

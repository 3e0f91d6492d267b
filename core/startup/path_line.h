#pragma once

#include "core/base/paths.h"
#include "core/model/terminal.h"

namespace core {

/// Nothing for a line that is not about LD_LIBRARY_PATH, and for one that does too much to be edited safely.
std::optional<PathLine> parsePathLine(const Path& file, int number, const std::string& text,
                                      const Environment& environment);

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

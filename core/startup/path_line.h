#pragma once

// Reads and rewrites a line that only sets LD_LIBRARY_PATH.

#include "core/base/paths.h"
#include "core/model/terminal.h"
#include "installer/plan/plan.h"

namespace core {

PathLine::Syntax syntaxOf(const Path& file, Shell shell);

struct LinePlace {
    Path file;
    int number = 0;
    PathLine::Syntax syntax = PathLine::Syntax::Posix;
};

/// Nothing for a line that is not about LD_LIBRARY_PATH, and for one that does too much to be edited safely.
std::optional<PathLine> parsePathLine(const LinePlace& place, const std::string& text, const Environment& environment);

/// The line after the edit, with all else kept. A line left with nothing to add becomes a comment.
std::string rewrite(const PathLine& line, const LineEdit& edit);
/// The same as values, from which root composes the line. Nothing if an entry is more than those can say.
std::optional<installer::LineChange> asLineChange(const PathLine& line, const LineEdit& edit);

} // namespace core

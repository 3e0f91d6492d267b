#pragma once

#include "core/base/error.h"
#include "core/model/terminal.h"
#include "installer/plan/plan.h"

namespace core {

/// The block among a file's lines; an empty one if there is none.
Block readBlock(const std::vector<std::string>& lines);

/// The first and last line of the block, counted from 1. The last is zero if its end mark is gone.
struct BlockPlace {
    int first = 0, last = 0;
};
std::optional<BlockPlace> placeOfBlock(const std::vector<std::string>& lines);

/// The edits that give a file this block, or remove it if it is empty. With `mustComeLast` an existing block moves
/// behind lines that were added after it.
Expected<std::vector<installer::Hunk>> hunksForBlock(const Path& file, const std::vector<std::string>& lines,
                                                     const Block& block, bool mustComeLast);

/// Whether a path variable can hold this folder, and the loader would read it as written.
Expected<> requireExpressible(const Path& folder);

} // namespace core

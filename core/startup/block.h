#pragma once

// Finds our block in a start-up file, and replaces it.

#include "core/base/error.h"
#include "core/model/terminal.h"
#include "installer/plan/plan.h"

namespace core {

/// The block among a file's lines; an empty one if there is none.
Block readBlock(const std::vector<std::string>& lines);

/// The first and last line of the block, counted from 1. If one of its marks was deleted, it is what remains.
struct BlockPlace {
    int first = 0, last = 0;
};
std::optional<BlockPlace> placeOfBlock(const std::vector<std::string>& lines);

/// The edits that give a file this block, or remove it if it is empty. With `mustComeLast` an existing block moves
/// behind lines that were added after it.
std::vector<installer::Hunk> hunksForBlock(const BlockFile& file, const std::vector<std::string>& lines,
                                           const Block& block, bool mustComeLast);

/// Whether a path variable can hold this folder, and the loader would read it as written.
Expected<> requireExpressible(const Path& folder);

} // namespace core

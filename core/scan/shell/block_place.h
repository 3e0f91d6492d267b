#pragma once

// Asks the shell's own syntax check where our block may stand.

#include "core/scan/shell/shell_start.h"

namespace core {

/// Works out where in a file with this text our block runs. `start` is one that reads the file.
void findPlaceForBlock(BlockFile& file, const std::string& text, const TracedStart& start);

/// Whether a block that undo puts back at this offset would stand outside every command, and be reached.
bool isPlaceForBlock(const Path& file, const std::string& text, size_t offset);

} // namespace core

#pragma once

// Settings in each shell's own language.

#include "core/model/terminal.h"

namespace core {

/// With its marks. Empty if it has no settings.
std::string textOfBlock(const Block& block, Shell shell);
/// Reads a line of that, or of an earlier format.
std::optional<Block::Setting> settingIn(const std::string& line);
/// Whether a block of ours may have this line.
bool isLineOfBlock(const std::string& line);

/// One plain command that adds or sets, for the user to run or to copy. It has no line end.
std::string plainCommandFor(const Block::Setting& setting, Shell shell);

} // namespace core

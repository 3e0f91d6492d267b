#pragma once

#include "installer/plan/plan.h"

namespace installer {

/// The edited text, or nothing if a hunk's old lines are not where it says.
std::optional<std::string> applyHunks(const std::string& text, const std::vector<Hunk>& hunks);

/// Puts the old lines back wherever the new ones have moved to, and keeps every other edit made since.
/// Gives nothing if new lines were themselves changed.
std::optional<std::string> revertHunks(const std::string& text, const std::vector<Hunk>& hunks);

} // namespace installer

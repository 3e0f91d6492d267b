#pragma once

#include <string>
#include <vector>

namespace installer {

/// The lines of `text`, each with its line end.
std::vector<std::string> splitLines(std::string_view text);

} // namespace installer

#pragma once

#include <CLI/CLI.hpp>

namespace cli {

/// A shared option may stand anywhere on any command line. This gives each command's help those that it heeds, as if
/// they were its own, and an example.
std::shared_ptr<CLI::FormatterBase> helpFormatter();

} // namespace cli

#pragma once

#include "app/cli/commands.h"
#include "app/cli/usages.h"

namespace cli {

/// Every command and option, with its help. Parsing then fills `options`, and sets `chosen`.
void defineArguments(CLI::App& app, Options& options, Command*& chosen, Usages& usages);

} // namespace cli

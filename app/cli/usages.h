#pragma once

// Which of the program's options each command has a use for. Its help lists those, and it refuses the others.

#include "core/base/error.h"

#include <CLI/CLI.hpp>

namespace cli {

using OptionList = std::vector<const CLI::Option*>;

/// The group of the options that only some commands take.
inline constexpr const char* sharedGroup = "Shared";

struct Usage {
    OptionList sharedOptions;
    /// These ask for what the command does anyway, as --machine does of install. They are taken, and not listed.
    OptionList unlistedOptions;
    std::string example;
};

/// By the command's name.
using Usages = std::map<std::string, Usage>;

/// Refuses a parsed command line with an option that does nothing for its command.
core::Expected<> requireUsefulOptions(const CLI::App& app, const Usages& usages);

} // namespace cli

#pragma once

// The text of --help. A command's lists, after its own options, those of the program's that it has a use for.

#include <CLI/CLI.hpp>

namespace cli {

using OptionList = std::vector<const CLI::Option*>;

class HelpFormatter : public CLI::Formatter {
public:
    HelpFormatter() { column_width(22); }

    void describe(const CLI::App* command, OptionList sharedOptions, std::string example);

    std::string make_option_opts(const CLI::Option* option) const override;
    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override;

private:
    struct Usage {
        OptionList sharedOptions;
        std::string example;
    };

    std::map<const CLI::App*, Usage> m_usages;
};

} // namespace cli

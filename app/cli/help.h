#pragma once

// The text of --help. The program's lists the commands in groups, and a command's lists its options.

#include "app/cli/usages.h"

namespace cli {

class HelpFormatter : public CLI::Formatter {
public:
    explicit HelpFormatter(const Usages& usages) : m_usages(usages) { column_width(22); }

    std::string make_option_opts(const CLI::Option* option) const override;
    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override;

private:
    const Usages& m_usages;
};

} // namespace cli

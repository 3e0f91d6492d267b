#include "app/cli/help.h"

#include "core/base/text.h"

namespace cli {
namespace {

std::string lastLine(const QString& text) {
    return "\n" + text.toStdString() + "\n";
}

} // namespace

void HelpFormatter::describe(const CLI::App* command, OptionList sharedOptions, std::string example) {
    m_usages[command] = {.sharedOptions = std::move(sharedOptions), .example = std::move(example)};
}

/// Which options exclude each other is told when it matters, and only clutters the list.
std::string HelpFormatter::make_option_opts(const CLI::Option* option) const {
    const QString type = core::toText(option->get_type_name()).section(':', 0, 0);
    const bool hasNamedValue = option->nonpositional() && option->get_type_size() != 0 && !type.isEmpty();
    if (!hasNamedValue)
        return {};
    return " " + (type == "INT" ? "N" : type).toStdString();
}

std::string HelpFormatter::make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const {
    std::string text = core::trimmed(CLI::Formatter::make_help(app, std::move(name), mode)) + "\n";
    if (app->get_parent() == nullptr)
        return text + lastLine(Text::tr("\"cudnn-setup COMMAND --help\" shows a command's options, and an example."));
    const Usage& usage = m_usages.at(app);
    for (const CLI::Option* option : usage.sharedOptions)
        text += make_option(option, false);
    return text + lastLine(core::phrase(Text::tr("Example: cudnn-setup %1"), usage.example));
}

} // namespace cli

#include "app/cli/help.h"

#include "core/base/text.h"

namespace cli {
namespace {

std::string lastLine(const QString& text) {
    return "\n" + text.toStdString() + "\n";
}

} // namespace

/// Which options exclude each other is told when it matters, and only clutters the list.
std::string HelpFormatter::make_option_opts(const CLI::Option* option) const {
    const QString type = core::toText(option->get_type_name()).section(':', 0, 0);
    const bool hasNamedValue = option->nonpositional() && option->get_type_size() != 0 && !type.isEmpty();
    if (!hasNamedValue)
        return {};
    return " " + (type == "INT" ? "N" : type).toStdString();
}

std::string HelpFormatter::make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const {
    if (app->get_parent() == nullptr) {
        const OptionList forAll =
            app->get_options([](const CLI::Option* one) { return one->get_group() != sharedGroup; });
        return make_description(app) + make_usage(app, name) + make_subcommands(app, mode) +
               make_group(forAll.front()->get_group(), false, forAll) +
               lastLine(Text::tr("\"cudnn-setup COMMAND --help\" shows a command's options, and an example."));
    }
    std::string text = core::trimmed(CLI::Formatter::make_help(app, std::move(name), mode)) + "\n";
    const Usage& usage = m_usages.at(app->get_name());
    for (const CLI::Option* option : usage.sharedOptions)
        text += make_option(option, false);
    return text + lastLine(core::phrase(Text::tr("Example: cudnn-setup %1"), usage.example));
}

} // namespace cli

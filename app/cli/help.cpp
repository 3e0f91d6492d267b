#include "app/cli/help.h"

#include "core/base/text.h"

namespace cli {
namespace {

struct Usage {
    std::string sharedOptions;
    const char* example;
};

const Usage& usageOf(const std::string& command) {
    const std::string subject = "--cuda --python --program ";
    const std::string agreeing = "--dry-run --yes ";
    const std::string fetching = "--cuda-major --accept-license --index-url --mirror --static ";
    static const std::map<std::string, Usage> usages{
        {"check", {subject + "--machine --json", "check ~/project"}},
        {"install",
         {subject + "--user --prefix " + fetching + "--sha256 --protect --no-backup " + agreeing + "--json",
          "install 9.20 --prefix ~/sw/cudnn"}},
        {"repair",
         {subject + "--machine --user --accept-license --index-url --mirror --static --sha256 --protect --no-backup " +
              agreeing + "--json",
          "repair --dry-run"}},
        {"verify", {subject + "--machine --prefix --json", "verify --python .venv"}},
        {"bench", {subject + "--machine --prefix --json", "bench --quick"}},
        {"list", {subject + "--cuda-major --index-url --mirror --json", "list --available"}},
        {"download", {subject + fetching + agreeing + "--json", "download 9.20 --cuda-major 12 --to /media/stick"}},
        {"use", {"--cuda --user --static --protect --no-backup " + agreeing + "--json", "use 9.17"}},
        {"uninstall", {"--cuda --user --prefix --no-backup " + agreeing + "--json", "uninstall 9.17"}},
        {"history", {"--user " + agreeing + "--json", "history 20260105-093000-1a2b"}},
        {"clean", {"--user " + agreeing + "--json", "clean --dry-run"}},
        {"undo", {"--user " + agreeing + "--json", "undo"}},
        {"prefix", {subject + agreeing + "--json", "prefix --python .venv"}},
        {"env", {subject + "--prefix --json", "env --shell fish"}},
        {"run", {subject + "--dry-run", "run -- python train.py"}},
        {"explain", {subject + "--machine --json", "explain error.log"}},
        {"report", {subject + "--machine --json", "report > report.md"}},
        {"watch", {"--dry-run --json", "watch on"}},
        {"cache", {agreeing + "--json", "cache --move /scratch/downloads"}}};
    return usages.at(command);
}

class Formatter : public CLI::Formatter {
public:
    Formatter() { column_width(22); }

    /// Which options exclude each other is told when it matters, and only clutters the list.
    std::string make_option_opts(const CLI::Option* option) const override {
        const QString type = core::toText(option->get_type_name()).section(':', 0, 0);
        const bool hasNamedValue = option->nonpositional() && option->get_type_size() != 0 && !type.isEmpty();
        if (!hasNamedValue)
            return {};
        return " " + (type == "INT" ? "N" : type).toStdString();
    }

    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
        std::string text = core::trimmed(CLI::Formatter::make_help(app, std::move(name), mode)) + "\n";
        const CLI::App* program = app->get_parent();
        if (program == nullptr)
            return text +
                   lastLine(Text::tr("\"cudnn-setup COMMAND --help\" shows a command's options, and an example."));
        const Usage& usage = usageOf(app->get_name());
        for (const std::string& option : core::split(usage.sharedOptions, " "))
            text += make_option(program->get_option(option), false);
        return text + lastLine(core::phrase(Text::tr("Example: cudnn-setup %1"), usage.example));
    }

private:
    static std::string lastLine(const QString& text) { return "\n" + text.toStdString() + "\n"; }
};

} // namespace

std::shared_ptr<CLI::FormatterBase> helpFormatter() {
    return std::make_shared<Formatter>();
}

} // namespace cli

#include "app/cli/arguments.h"
#include "core/base/log.h"
#include "core/workflows/desktop.h"
#include "translations/load.h"

#include <unistd.h>

namespace cli {
namespace {

/// "Refused" promises that nothing changed.
Exit exitAfterFailure(const Console& console) {
    return console.json["changed"].toBool() ? Exit::ErrorsRemain : Exit::Refused;
}

Exit reportError(const core::Error& error, Console& console) {
    using Kind = core::Error::Kind;
    const QString cause = core::withoutPasswords(error.cause); // It may quote anything that was typed.
    console.json["error"] = QJsonObject{{"message", cause}, {"next_step", wordsOf(error.nextStep)}};
    console.tell(cause, error.kind == Kind::Cancelled ? Tone::Plain : Tone::Bad);
    if (!error.nextStep.isEmpty())
        console.tell(wordsOf(error.nextStep));
    if (error.kind == Kind::RolledBack)
        return Exit::RolledBack;
    return error.kind == Kind::PartlyDone ? Exit::ErrorsRemain : Exit::Refused;
}

/// A script must not take a result that it never got for a success.
Exit finish(Exit exit, Console& console) {
    console.finish();
    const Expected<> written = console.requireOutputWritten();
    if (written)
        return exit;
    console.tell(written.error().cause, Tone::Bad);
    return exit == Exit::Done ? exitAfterFailure(console) : exit;
}

/// Returns only if there is no display or no window program.
void becomeWindow() {
    Path window = core::siblingProgram("cudnn-setup-gui");
    if (!qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        execl(window.c_str(), window.c_str(), nullptr);
}

Exit run(int count, char** arguments, const Expected<>& identity) {
    Usages usages;
    CLI::App app;
    Options options;
    Command* command = check;
    defineArguments(app, options, command, usages);
    Expected<> ready = identity;
    // What follows "run --", "check --" or "repair --" is the command's own, whatever it looks like.
    const std::vector<std::string> words(arguments, arguments + count);
    const auto takesCommand = [](const std::string& word) {
        return word == "run" || word == "check" || word == "repair";
    };
    const auto dashes = std::find(std::find_if(words.begin(), words.end(), takesCommand), words.end(), "--");
    if (dashes != words.end())
        options.command.assign(dashes + 1, words.end());
    try {
        app.parse(static_cast<int>(dashes - words.begin()), arguments);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) {
            std::ostringstream text;
            app.exit(error, text);
            Console console(false);
            console.printRaw(text.str());
            return finish(Exit::Done, console);
        }
        options.json = QCoreApplication::arguments().contains("--json");
        ready = core::refuse(error.what(), Text::tr("\"cudnn-setup --help\" lists the commands and options."));
    }
    if (ready && dashes != words.end() && options.command.empty() && command != launch)
        ready = core::refuse(Text::tr("No command was given."),
                             Text::tr("Write it after two dashes: cudnn-setup check -- python train.py"));
    if (ready)
        ready = requireUsefulOptions(app, usages);
    if (options.verbose)
        core::logVerbosely();
    Console console(options.json);
    try {
        const Expected<Exit> outcome = ready.and_then([&] { return command(options, console); });
        return finish(outcome ? *outcome : reportError(outcome.error(), console), console);
    } catch (const std::exception& exception) {
        reportError(core::explainException(exception), console);
        return finish(exitAfterFailure(console), console);
    }
}

} // namespace
} // namespace cli

int main(int count, char** arguments) {
    core::settleProcess();
    const core::Expected<> identity = core::leaveSudo();
    if (count == 1 && identity)
        cli::becomeWindow();
    // From 6.5 on, Qt lectures about the C locale, which is what cron and many ssh logins have.
    QLoggingCategory::setFilterRules("default.warning=false");
    try {
        const QCoreApplication application(count, arguments);
        loadTranslations();
        return static_cast<int>(cli::run(count, arguments, identity));
    } catch (const std::bad_alloc&) { // There is not even room for a translation.
        std::fputs("cudnn-setup: there is too little memory to start.\n", stderr);
        return static_cast<int>(cli::Exit::Refused);
    }
}

#include "app/cli/commands.h"
#include "core/base/log.h"
#include "core/workflows/desktop.h"
#include "translations/load.h"

#include <CLI/CLI.hpp>

#include <unistd.h>

namespace cli {
namespace {

std::string help(const QString& text) {
    return text.toStdString();
}

void addCommonOptions(CLI::App& app, Options& options) {
    app.add_option("--cuda", options.cuda, help(Text::tr("The CUDA toolkit's folder")))->type_name("DIR");
    CLI::Option* python = app.add_option("--python", options.python,
                                         help(Text::tr("Act for this Python interpreter or environment alone")))
                              ->type_name("PATH");
    CLI::Option* program =
        app.add_option("--program", options.program, help(Text::tr("Act for this compiled program alone")))
            ->type_name("PATH")
            ->excludes(python);
    app.add_flag("--machine", options.wholeMachine,
                 help(Text::tr("Act for the whole machine, and not for the project at hand")))
        ->excludes(python, program);
    app.add_flag("--user", options.user, help(Text::tr("Touch only your own files, and never ask for root")));
    app.add_flag("--dry-run", options.dryRun, help(Text::tr("Print the plan, and change nothing")));
    app.add_flag("-y,--yes", options.yes, help(Text::tr("Ask no questions")));
    app.add_flag("--accept-license", options.acceptLicence, help(Text::tr("Accept NVIDIA's licence")));
    app.add_option("--mirror", options.mirror, help(Text::tr("A copy of NVIDIA's redist folder to download from")))
        ->type_name("URL");
    app.add_option("--sha256", options.sha256, help(Text::tr("The expected hash of a local file")))->type_name("HEX");
    app.add_flag("--static", options.withStatic, help(Text::tr("Install the static libraries too")));
    app.add_flag("--protect", options.protect,
                 help(Text::tr("Keep the environments that a change would break on the cuDNN that they have")));
    app.add_flag("--verbose", options.verbose, help(Text::tr("Log what is read and done to standard error")));
    app.add_flag("--json", options.json, help(Text::tr("Print one JSON object")));
}

void addCommands(CLI::App& app, Options& options, Command*& chosen) {
    const auto add = [&](const char* name, Command* command, const QString& description) {
        return app.add_subcommand(name, help(description))
            ->callback([&chosen, command] { chosen = command; })
            ->footer(help(Text::tr("\"cudnn-setup --help\" lists the options that all commands share.")));
    };
    const auto addDeep = [&](CLI::App* command) {
        command->add_flag("--deep", options.deep, help(Text::tr("Hash every file that has a record")));
    };
    const auto addGpu = [&](CLI::App* command) {
        command->add_option("--gpu", options.gpu, help(Text::tr("The GPU to test, as CUDA numbers them")))
            ->check(CLI::Range(0, 1023));
        return command;
    };
    const auto addTimeLimit = [&](CLI::App* command) {
        command->add_option("--time-limit", options.timeLimit, help(Text::tr("Seconds before a step counts as hung")))
            ->check(CLI::Range(1, 86400));
        return command;
    };
    const auto addTrace = [&](CLI::App* command) {
        command
            ->add_option("--timeout", options.timeout,
                         help(Text::tr("With \"-- COMMAND\", the seconds after which it is ended")))
            ->check(CLI::PositiveNumber);
    };
    const auto addSubject = [&](CLI::App* command) {
        command
            ->add_option("path", options.subject,
                         help(Text::tr("An environment, a project, a conda name or a program")))
            ->excludes(app.get_option("--python"), app.get_option("--program"), app.get_option("--machine"));
        return command;
    };

    CLI::App* command =
        addSubject(add("check", check, Text::tr("Say whether your program will use the GPU, and if not, why")));
    addDeep(command);
    addTrace(command);
    command->add_flag("--search", options.search, help(Text::tr("Show the loader's search, folder by folder")));
    addGpu(add("install", install, Text::tr("Install cuDNN, and verify it")))
        ->add_option("source", options.operands,
                     help(Text::tr("Archives, packages, a folder or a version; by default the recommended release")));
    command = addSubject(add("repair", repair, Text::tr("Cure every error and warning that can be cured")));
    addDeep(command);
    addTrace(command);
    command->add_option("--archive", options.archives, help(Text::tr("Where to take missing or damaged files from")))
        ->type_name("FILE");
    command->add_flag("--run-again", options.runAgain,
                      help(Text::tr("With \"-- COMMAND\", run it a second time to confirm the cure")));
    command->add_flag("--replace-framework", options.replaceFramework,
                      help(Text::tr("Replace a framework whose build cannot use this GPU")));
    command->add_option("--skip", options.skipped, help(Text::tr("Leave the findings with this code alone")))
        ->type_name("CODE");
    addSubject(
        addTimeLimit(addGpu(add("verify", verify, Text::tr("Load every part, and check a convolution on the GPU")))));
    command = addTimeLimit(addGpu(add("bench", bench, Text::tr("Measure checked convolutions on the GPU"))));
    command->add_flag("--quick", options.quick, help(Text::tr("One layer only")));
    command->add_option("--shape", options.shapes, help(Text::tr("Your own layer, such as c=64,h=56,k=128")))
        ->type_name("SHAPE");
    command->add_option("--csv", options.csv, help(Text::tr("Write the results to this file too")))->type_name("FILE");
    command->add_flag("--saved", options.saved, help(Text::tr("List the saved runs")));
    command->add_option("--compare", options.compare, help(Text::tr("Compare with a saved run; 1 is the latest")))
        ->check(CLI::Range(1, 100000));
    add("list", list, Text::tr("List the toolkits and the copies of cuDNN"))
        ->add_flag("--available", options.available, help(Text::tr("List the releases to download instead")));
    add("use", use, Text::tr("Select a toolkit, or a cuDNN that is installed, backed up or cached"))
        ->add_option("what", options.operands, help(Text::tr("A toolkit's folder, or a version")))
        ->required()
        ->expected(1);
    add("uninstall", uninstall, Text::tr("Remove a cuDNN that cuDNN Setup installed"))
        ->add_option("version", options.operands, help(Text::tr("Which one, if there are several")))
        ->expected(0, 1);
    add("history", history, Text::tr("List the changes that were made"))
        ->add_option("--free", options.freeId, help(Text::tr("Delete the backups of this change")))
        ->type_name("ID");
    add("undo", undo, Text::tr("Revert a change exactly"))
        ->add_option("id", options.operands, help(Text::tr("By default your latest")))
        ->expected(0, 1);
    add("prefix", prefix, Text::tr("Make one root with include, lib and lib64 for build scripts, and print its path"));
    command = add("env", env, Text::tr("Print the settings for a shell, CMake, Bazel and make"));
    command->add_option("--shell", options.shell, help(Text::tr("By default your own")))
        ->check(CLI::IsMember({"bash", "zsh", "sh", "fish", "tcsh"}))
        ->excludes(command->add_flag("--module", options.module, help(Text::tr("Print a modulefile"))));
    add("run", launch, Text::tr("Run a command with the cuDNN that it needs: run -- COMMAND"));
    add("explain", explainLog, Text::tr("Name the cause of an error log, checked against this machine"))
        ->add_option("file", options.operands, help(Text::tr("The log; by default standard input")))
        ->expected(0, 1);
    add("report", report, Text::tr("Print a report for a bug tracker, without user and host names"));
    add("watch", watch, Text::tr("Turn the check at login on or off"))
        ->add_option("state", options.operands, help(Text::tr("Without it, say which it is")))
        ->check(CLI::IsMember({"on", "off"}))
        ->expected(0, 1);
    command = add("cache", cache, Text::tr("Show the downloads that are kept"));
    command->add_flag("--clear", options.clear, help(Text::tr("Delete them")));
    command->add_option("--move", options.moveTo, help(Text::tr("Keep them in this folder from now on")))
        ->type_name("DIR");
}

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
    CLI::App app(help(Text::tr("Installs, repairs and verifies NVIDIA cuDNN. NVIDIA does not endorse this program.")),
                 "cudnn-setup");
    app.set_version_flag("--version", "cudnn-setup " CUDNN_SETUP_VERSION);
    app.fallthrough()->require_subcommand(0, 1);
    Options options;
    Command* command = check;
    addCommonOptions(app, options);
    addCommands(app, options, command);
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

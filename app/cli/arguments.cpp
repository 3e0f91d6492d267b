#include "app/cli/arguments.h"

#include "app/cli/help.h"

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
    CLI::Option* machine = app.add_flag("--machine", options.wholeMachine,
                                        help(Text::tr("Act for the whole machine, and not for the project at hand")))
                               ->excludes(python, program);
    const auto isNamed = [](const std::string& folder) {
        return folder.empty() ? help(Text::tr("The folder has no name.")) : "";
    };
    app.add_option("--prefix", options.prefix,
                   help(Text::tr("Act in this folder alone, which needs no root and can be moved")))
        ->type_name("DIR")
        ->check(isNamed)
        ->excludes(python, program, machine);
    app.add_option("--cuda-major", options.cudaMajor,
                   help(Text::tr("The CUDA to take cuDNN for, where no toolkit or driver tells")))
        ->type_name("N")
        ->check(CLI::Range(7, 99).description(""));
    app.add_flag("--user", options.user, help(Text::tr("Touch only your own files, and never ask for root")));
    app.add_flag("--dry-run", options.dryRun, help(Text::tr("Print the plan, and change nothing")));
    app.add_flag("-y,--yes", options.yes, help(Text::tr("Ask no questions")));
    app.add_flag("--accept-license", options.acceptLicence, help(Text::tr("Accept NVIDIA's licence")));
    app.add_option("--mirror", options.mirror, help(Text::tr("A copy of NVIDIA's redist folder to download from")))
        ->type_name("URL");
    app.add_option("--index-url", options.index, help(Text::tr("Take NVIDIA's wheels from this Python package index")))
        ->type_name("URL");
    app.add_flag("--no-backup", options.noBackup, help(Text::tr("Keep no backup of the files that it replaces")));
    app.add_option("--sha256", options.sha256, help(Text::tr("The expected hash of a local file")))->type_name("HEX");
    app.add_flag("--static", options.withStatic, help(Text::tr("Take the static libraries too")));
    app.add_flag("--protect", options.protect,
                 help(Text::tr("Keep the environments that a change would break on the cuDNN that they have")));
    app.add_flag("--verbose", options.verbose, help(Text::tr("Log what is read and done to standard error")));
    app.add_flag("--json", options.json, help(Text::tr("Print one JSON object")));
}

void addCommands(CLI::App& app, Options& options, Command*& chosen) {
    const auto add = [&](const char* name, Command* command, const QString& description) {
        return app.add_subcommand(name, help(description))->callback([&chosen, command] { chosen = command; });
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
            ->type_name("S")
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
    command = add("list", list, Text::tr("List the toolkits and the copies of cuDNN"));
    CLI::Option* available =
        command->add_flag("--available", options.available, help(Text::tr("List the releases to download instead")));
    command->add_flag("--all", options.all, help(Text::tr("Also those that do not fit this machine")))
        ->needs(available);
    command = add("download", download, Text::tr("Fetch a release into a folder, for a machine without a network"));
    command->add_option("version", options.operands, help(Text::tr("By default the recommended release")))
        ->expected(0, 1);
    command->add_option("--to", options.downloadTo, help(Text::tr("The folder")))->type_name("DIR")->required();
    command->add_flag("--with-cublas", options.withCudaLibraries,
                      help(Text::tr("Add cuBLAS and NVRTC, for a machine without a toolkit")));
    add("use", use, Text::tr("Select a toolkit, or a cuDNN that is installed, backed up or cached"))
        ->add_option("what", options.operands, help(Text::tr("A toolkit's folder, or a version")))
        ->required()
        ->expected(1);
    add("uninstall", uninstall, Text::tr("Remove a cuDNN that no package manager owns"))
        ->add_option("version", options.operands, help(Text::tr("Which one, if there are several")))
        ->expected(0, 1);
    command = add("history", history, Text::tr("List the changes that were made, or show one"));
    CLI::Option* id = command->add_option("id", options.operands, help(Text::tr("The change to show")))->expected(0, 1);
    command->add_option("--free", options.freeId, help(Text::tr("Delete the backups of this change")))
        ->type_name("ID")
        ->excludes(id);
    add("clean", clean, Text::tr("Delete the backups and the downloads"));
    add("undo", undo, Text::tr("Revert a change exactly"))
        ->add_option("id", options.operands, help(Text::tr("By default your latest")))
        ->expected(0, 1);
    add("prefix", prefix, Text::tr("Make one root of links for build scripts, and print its path"));
    command = add("env", env, Text::tr("Print the settings for a shell, CMake, Bazel and make"));
    command->add_option("--shell", options.shell, help(Text::tr("bash, zsh, sh, fish or tcsh; by default your own")))
        ->type_name("NAME")
        ->check(CLI::IsMember({"bash", "zsh", "sh", "fish", "tcsh"}))
        ->excludes(command->add_flag("--module", options.module, help(Text::tr("Print a modulefile"))));
    add("run", launch, Text::tr("Run a command with the cuDNN that it needs: run -- COMMAND"));
    add("explain", explainLog, Text::tr("Name the cause of an error log, checked against this machine"))
        ->add_option("file", options.operands, help(Text::tr("The log; by default standard input")))
        ->expected(0, 1);
    add("report", report, Text::tr("Print a report for a bug tracker, without user and host names"));
    add("watch", watch, Text::tr("Turn the check at login on or off"))
        ->add_option("state", options.operands, help(Text::tr("on or off; without it, say which it is")))
        ->check(CLI::IsMember({"on", "off"}))
        ->expected(0, 1);
    command = add("cache", cache, Text::tr("Show the downloads that are kept"));
    command->add_flag("--clear", options.clear, help(Text::tr("Delete them")));
    command->add_option("--move", options.moveTo, help(Text::tr("Keep them in this folder from now on")))
        ->type_name("DIR");
}

} // namespace

void defineArguments(CLI::App& app, Options& options, Command*& chosen) {
    app.name("cudnn-setup");
    app.description(
        help(Text::tr("Installs, repairs and verifies NVIDIA cuDNN. NVIDIA does not endorse this program.")));
    app.formatter(helpFormatter());
    app.set_version_flag("--version", "cudnn-setup " CUDNN_SETUP_VERSION);
    app.fallthrough()->require_subcommand(0, 1);
    addCommonOptions(app, options);
    addCommands(app, options, chosen);
}

} // namespace cli

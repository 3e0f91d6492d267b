#include "app/cli/arguments.h"

#include "app/cli/help.h"

namespace cli {
namespace {

std::string help(const QString& text) {
    return text.toStdString();
}

/// The options that several commands take. They are the program's, so they may also stand before the command.
struct SharedOptions {
    CLI::Option *cuda, *python, *program, *machine, *prefix, *shellTimeout, *user;
    CLI::Option *forGpu, *forDriver, *torchIndex, *replaceFramework;
    CLI::Option *cudaMajor, *acceptLicence, *index, *mirror, *withStatic, *sha256;
    CLI::Option *protect, *noProtect, *noBackup, *dryRun, *yes, *json;
};

void addSubjectOptions(CLI::App& app, Options& options, SharedOptions& shared) {
    shared.cuda = app.add_option("--cuda", options.cuda, help(Text::tr("The CUDA toolkit's folder")))->type_name("DIR");
    shared.python = app.add_option("--python", options.python,
                                   help(Text::tr("Act for this Python interpreter or environment alone")))
                        ->type_name("PATH");
    shared.program = app.add_option("--program", options.program, help(Text::tr("Act for this compiled program alone")))
                         ->type_name("PATH")
                         ->excludes(shared.python);
    shared.machine = app.add_flag("--machine", options.wholeMachine,
                                  help(Text::tr("Act for the whole machine, and not for the project at hand")))
                         ->excludes(shared.python, shared.program);
    const auto isNamed = [](const std::string& folder) {
        return folder.empty() ? help(Text::tr("The folder has no name.")) : "";
    };
    shared.prefix = app.add_option("--prefix", options.prefix,
                                   help(Text::tr("Act in this folder alone, which needs no root and can be moved")))
                        ->type_name("DIR")
                        ->check(isNamed)
                        ->excludes(shared.python, shared.program, shared.machine);
    shared.shellTimeout = app.add_option("--shell-timeout", options.shellTimeout,
                                         help(Text::tr("The seconds that your shell may take to start")))
                              ->type_name("S")
                              ->check(CLI::Range(1, 3600));
    shared.user =
        app.add_flag("--user", options.user, help(Text::tr("Touch only your own files, and never ask for root")));
}

void addBuildOptions(CLI::App& app, Options& options, SharedOptions& shared) {
    const auto isNamed = [](const std::string& value) {
        return value.empty() ? help(Text::tr("It was given no value.")) : "";
    };
    shared.forGpu = app.add_option("--for-gpu", options.other.gpus,
                                   help(Text::tr("Judge and choose for this GPU of another machine, such as H100")))
                        ->type_name("NAME")
                        ->allow_extra_args(false)
                        ->check(isNamed);
    shared.forDriver =
        app.add_option("--for-driver", options.other.driver,
                       help(Text::tr("Judge and choose for this driver of another machine, such as 580")))
            ->type_name("VERSION")
            ->check(isNamed);
    shared.torchIndex =
        app.add_option("--torch-index", options.torchIndex, help(Text::tr("A copy of PyTorch's indexes")))
            ->type_name("URL");
    shared.replaceFramework = app.add_flag("--replace-framework", options.replaceFramework,
                                           help(Text::tr("Replace a framework whose build cannot use this GPU")));
}

void addSourceOptions(CLI::App& app, Options& options, SharedOptions& shared) {
    shared.cudaMajor = app.add_option("--cuda-major", options.cudaMajor,
                                      help(Text::tr("The CUDA to take cuDNN for, where no toolkit or driver tells")))
                           ->type_name("N")
                           ->check(CLI::Range(7, 99).description(""));
    shared.acceptLicence =
        app.add_flag("--accept-license", options.acceptLicence, help(Text::tr("Accept NVIDIA's licence")));
    shared.index = app.add_option("--index-url", options.index,
                                  help(Text::tr("Take NVIDIA's wheels from this Python package index")))
                       ->type_name("URL");
    shared.mirror =
        app.add_option("--mirror", options.mirror, help(Text::tr("A copy of NVIDIA's redist folder to download from")))
            ->type_name("URL");
    shared.withStatic = app.add_flag("--static", options.withStatic, help(Text::tr("Take the static libraries too")));
    shared.sha256 = app.add_option("--sha256", options.sha256, help(Text::tr("The expected hash of a local file")))
                        ->type_name("HEX");
}

void addConductOptions(CLI::App& app, Options& options, SharedOptions& shared) {
    shared.noProtect = app.add_flag("--no-protect", options.noProtect,
                                    help(Text::tr("Go ahead although a working environment would break")));
    shared.protect =
        app.add_flag("--protect")
            ->description(help(
                Text::tr("Keep the environments that a change would break on the cuDNN that they have (the default)")))
            ->excludes(shared.noProtect);
    shared.noBackup =
        app.add_flag("--no-backup", options.noBackup, help(Text::tr("Keep no backup of the files that it replaces")));
    shared.dryRun = app.add_flag("--dry-run", options.dryRun, help(Text::tr("Print the plan, and change nothing")));
    shared.yes = app.add_flag("-y,--yes", options.yes, help(Text::tr("Ask no questions")));
    shared.json = app.add_flag("--json", options.json, help(Text::tr("Print one JSON object")));
}

OptionList operator+(OptionList options, const OptionList& more) {
    core::append(options, more);
    return options;
}

/// Each command, with its own options and the shared ones that it has a use for.
class Commands {
public:
    Commands(CLI::App& app, Options& options, Command*& chosen, const SharedOptions& shared, Usages& usages)
        : m_app(app), m_options(options), m_chosen(chosen), m_shared(shared), m_usages(usages) {}

    void addAll() {
        m_group = help(Text::tr("Start here"));
        addCheck();
        addRepair();
        addInstall();
        addGpuCommands();
        m_group = help(Text::tr("Errors and builds"));
        addCommandsForPrograms();
        m_group = help(Text::tr("Releases"));
        addReleaseCommands();
        m_group = help(Text::tr("Changes and housekeeping"));
        addHistoryCommands();
        addHousekeeping();
    }

private:
    CLI::App* add(const char* name, Command* command, const QString& description, const OptionList& shared,
                  const char* example) {
        m_usages[name] = {.sharedOptions = shared, .unlistedOptions = unlistedBeside(shared), .example = example};
        CLI::App* added = m_app.add_subcommand(name, help(description))->group(m_group);
        return added->callback([&chosen = m_chosen, command] { chosen = command; });
    }

    /// A script gives the same few options to every change, whether or not that one needs them.
    OptionList unlistedBeside(const OptionList& shared) const {
        OptionList unlisted;
        if (core::contains(shared, m_shared.yes))
            unlisted = {m_shared.acceptLicence, m_shared.user};
        if (core::contains(shared, m_shared.noBackup))
            unlisted = unlisted + OptionList{m_shared.protect, m_shared.noProtect};
        if (core::contains(shared, m_shared.python))
            unlisted.push_back(m_shared.machine);
        return unlisted;
    }

    OptionList subject() const { return {m_shared.cuda, m_shared.python, m_shared.program, m_shared.shellTimeout}; }
    OptionList fetching() const {
        return {m_shared.acceptLicence, m_shared.index, m_shared.mirror, m_shared.withStatic};
    }
    OptionList otherMachine() const { return {m_shared.forGpu, m_shared.forDriver}; }
    OptionList choosingBuilds() const {
        return otherMachine() + OptionList{m_shared.torchIndex, m_shared.replaceFramework};
    }
    OptionList agreeing() const { return {m_shared.dryRun, m_shared.yes, m_shared.json}; }
    OptionList changing() const {
        return OptionList{m_shared.user, m_shared.noProtect, m_shared.noBackup} + agreeing();
    }

    void addPath(CLI::App* command) {
        command
            ->add_option("path", m_options.subject,
                         help(Text::tr("An environment, a project, a conda name, a notebook, a script or a program")))
            ->excludes(m_shared.python, m_shared.program, m_shared.machine);
    }

    void addDiagnosisOptions(CLI::App* command) {
        addPath(command);
        command->add_flag("--deep", m_options.deep, help(Text::tr("Hash every file that has a record")));
        command
            ->add_option("--timeout", m_options.timeout,
                         help(Text::tr("With \"-- COMMAND\", the seconds after which it is ended")))
            ->type_name("S")
            ->check(CLI::PositiveNumber);
    }

    void addGpuOption(CLI::App* command) {
        command->add_option("--gpu", m_options.gpu, help(Text::tr("The GPU to test, as CUDA numbers them")))
            ->check(CLI::Range(0, 1023));
    }

    void addGpuRunOptions(CLI::App* command) {
        addGpuOption(command);
        command->add_option("--time-limit", m_options.timeLimit, help(Text::tr("Seconds before a step counts as hung")))
            ->check(CLI::Range(1, 86400));
    }

    CLI::Option* addCompilerOption(CLI::App* command) {
        return command
            ->add_flag("--with-nvcc", m_options.withCompiler,
                       help(Text::tr("Add a CUDA compiler with its headers and cuBLAS, which needs no root")))
            ->excludes(m_shared.cuda);
    }

    CLI::Option* addOperand(CLI::App* command, const char* name, const QString& description) {
        return command->add_option(name, m_options.operands, help(description))->expected(0, 1);
    }

    void addCheck() {
        CLI::App* command =
            add("check", check, Text::tr("Say whether your program will use the GPU, and if not, why"),
                subject() + otherMachine() + OptionList{m_shared.machine, m_shared.json}, "check ~/project");
        addDiagnosisOptions(command);
        command->add_flag("--search", m_options.search, help(Text::tr("Show the loader's search, folder by folder")));
    }

    void addInstall() {
        const OptionList own{m_shared.prefix, m_shared.cudaMajor, m_shared.sha256};
        CLI::App* command =
            add("install", install, Text::tr("Install cuDNN or a framework, and verify it"),
                subject() + own + choosingBuilds() + fetching() + changing(), "install 9.20 --prefix ~/sw/cudnn");
        addGpuOption(command);
        CLI::Option* source = command->add_option(
            "source", m_options.operands,
            help(Text::tr("Archives, packages, a folder or a version; by default the recommended release")));
        CLI::Option* compiler = addCompilerOption(command)->excludes(m_shared.program);
        command
            ->add_option("--framework", m_options.framework,
                         help(Text::tr("Install the build of torch, jax or another framework that suits the GPU")))
            ->type_name("NAME")
            ->excludes(source, m_shared.prefix, m_shared.program, m_shared.machine, m_shared.sha256,
                       m_shared.withStatic, m_shared.cudaMajor, compiler);
        command->callback(
            [&chosen = m_chosen, command] { chosen = command->count("--framework") > 0 ? installFramework : install; });
    }

    void addRepair() {
        CLI::App* command =
            add("repair", repair, Text::tr("Cure every error and warning that can be cured"),
                subject() + OptionList{m_shared.machine, m_shared.sha256} + choosingBuilds() + fetching() + changing(),
                "repair --dry-run");
        addDiagnosisOptions(command);
        command
            ->add_option("--archive", m_options.archives, help(Text::tr("Where to take missing or damaged files from")))
            ->type_name("FILE");
        command->add_flag("--run-again", m_options.runAgain,
                          help(Text::tr("With \"-- COMMAND\", run it a second time to confirm the cure")));
        command
            ->add_flag("--system-packages", m_options.systemPackages,
                       help(Text::tr("Let apt or dnf mend the driver and cuDNN's packages, as root")))
            ->excludes(m_shared.user);
        command->add_option("--skip", m_options.skipped, help(Text::tr("Leave the findings with this code alone")))
            ->type_name("CODE");
    }

    void addGpuCommands() {
        const OptionList shared = subject() + OptionList{m_shared.machine, m_shared.prefix, m_shared.json};
        CLI::App* command =
            add("bench", bench, Text::tr("Measure checked convolutions on the GPU"), shared, "bench --quick");
        addGpuRunOptions(command);
        command->add_flag("--quick", m_options.quick, help(Text::tr("One layer only")));
        command->add_option("--shape", m_options.shapes, help(Text::tr("Your own layer, such as c=64,h=56,k=128")))
            ->type_name("SHAPE");
        command->add_option("--csv", m_options.csv, help(Text::tr("Write the results to this file too")))
            ->type_name("FILE");
        command->add_flag("--saved", m_options.saved, help(Text::tr("List the saved runs")));
        command->add_option("--compare", m_options.compare, help(Text::tr("Compare with a saved run; 1 is the latest")))
            ->check(CLI::Range(1, 100000));

        command = add("verify", verify, Text::tr("Load every part, and check a convolution on the GPU"), shared,
                      "verify --python .venv");
        addGpuRunOptions(command);
        addPath(command);
    }

    void addReleaseCommands() {
        CLI::App* command =
            add("list", list, Text::tr("List the toolkits and the copies of cuDNN"),
                subject() + otherMachine() +
                    OptionList{m_shared.machine, m_shared.cudaMajor, m_shared.index, m_shared.mirror, m_shared.json},
                "list --available");
        CLI::Option* available = command->add_flag("--available", m_options.available,
                                                   help(Text::tr("List the releases to download instead")));
        command->add_flag("--all", m_options.all, help(Text::tr("Also those that do not fit this machine")))
            ->needs(available);

        command = add("download", download, Text::tr("Fetch a release into a folder, for a machine without a network"),
                      subject() + otherMachine() + OptionList{m_shared.cudaMajor} + fetching() + agreeing(),
                      "download 9.20 --cuda-major 12 --to /media/stick");
        addOperand(command, "version", Text::tr("By default the recommended release"));
        command->add_option("--to", m_options.downloadTo, help(Text::tr("The folder")))->type_name("DIR")->required();
        command->add_flag("--with-cublas", m_options.withCudaLibraries,
                          help(Text::tr("Add cuBLAS and NVRTC, for a machine without a toolkit")));
        addCompilerOption(command);

        command =
            add("use", use, Text::tr("Select a toolkit, or a cuDNN that is installed, backed up or cached"),
                OptionList{m_shared.cuda, m_shared.shellTimeout, m_shared.withStatic} + otherMachine() + changing(),
                "use 9.17");
        addOperand(command, "what", Text::tr("A toolkit's folder, or a version"))->required()->expected(1);

        command = add("uninstall", uninstall, Text::tr("Remove a cuDNN that no package manager owns"),
                      OptionList{m_shared.cuda, m_shared.user, m_shared.prefix, m_shared.python, m_shared.shellTimeout,
                                 m_shared.noBackup} +
                          agreeing(),
                      "uninstall 9.17");
        addOperand(command, "version", Text::tr("Which one, if there are several"));
    }

    void addHistoryCommands() {
        const OptionList shared = OptionList{m_shared.user} + agreeing();
        CLI::App* command = add("history", history, Text::tr("List the changes that were made, or show one"), shared,
                                "history 20260105-093000-1a2b");
        CLI::Option* id = addOperand(command, "id", Text::tr("The change to show"));
        command->add_option("--free", m_options.freeId, help(Text::tr("Delete the backups of this change")))
            ->type_name("ID")
            ->excludes(id);

        add("clean", clean, Text::tr("Delete the backups and the downloads"), shared, "clean --dry-run");
        command = add("undo", undo, Text::tr("Revert a change exactly"), shared, "undo");
        addOperand(command, "id", Text::tr("By default your latest"));
    }

    void addCommandsForPrograms() {
        const OptionList reading = subject() + otherMachine() + OptionList{m_shared.machine, m_shared.json};
        CLI::App* command =
            add("explain", explainLog, Text::tr("Name the cause of an error log, checked against this machine"),
                reading, "explain error.log");
        addOperand(command, "file", Text::tr("The log; by default standard input"));
        add("report", report, Text::tr("Print a report for a bug tracker, without user and host names"), reading,
            "report > report.md");

        add("prefix", prefix, Text::tr("Make one root of links for build scripts, and print its path"),
            subject() + OptionList{m_shared.noBackup} + agreeing(), "prefix --python .venv");

        command = add("env", env, Text::tr("Print the settings for a shell, CMake, Bazel and make"),
                      subject() + OptionList{m_shared.prefix, m_shared.json}, "env --shell fish");
        command
            ->add_option("--shell", m_options.shell, help(Text::tr("bash, zsh, sh, fish or tcsh; by default your own")))
            ->type_name("NAME")
            ->check(CLI::IsMember({"bash", "zsh", "sh", "fish", "tcsh"}))
            ->excludes(command->add_flag("--module", m_options.module, help(Text::tr("Print a modulefile"))));

        add("run", launch, Text::tr("Run a command with the cuDNN that it needs: run -- COMMAND"),
            subject() + OptionList{m_shared.dryRun}, "run -- python train.py");
    }

    void addHousekeeping() {
        CLI::App* command = add("watch", watch, Text::tr("Turn the check at login on or off"),
                                {m_shared.dryRun, m_shared.json}, "watch on");
        addOperand(command, "state", Text::tr("on or off; without it, say which it is"))
            ->check(CLI::IsMember({"on", "off"}));

        command = add("cache", cache, Text::tr("Show the downloads that are kept"), agreeing(),
                      "cache --move /scratch/downloads");
        command->add_flag("--clear", m_options.clear, help(Text::tr("Delete them")));
        command->add_option("--move", m_options.moveTo, help(Text::tr("Keep them in this folder from now on")))
            ->type_name("DIR");
    }

    CLI::App& m_app;
    Options& m_options;
    Command*& m_chosen;
    const SharedOptions& m_shared;
    Usages& m_usages;
    std::string m_group; ///< The heading under which the help lists the commands that are being added.
};

} // namespace

void defineArguments(CLI::App& app, Options& options, Command*& chosen, Usages& usages) {
    app.name("cudnn-setup");
    app.description(
        help(Text::tr("Installs, repairs and verifies NVIDIA cuDNN. NVIDIA does not endorse this program.")));
    app.formatter(std::make_shared<HelpFormatter>(usages));
    app.set_version_flag("--version", "cudnn-setup " CUDNN_SETUP_VERSION);
    app.add_flag("--verbose", options.verbose, help(Text::tr("Log what is read and done to standard error")));
    app.fallthrough()->require_subcommand(0, 1);
    SharedOptions shared{};
    app.option_defaults()->group(sharedGroup);
    addSubjectOptions(app, options, shared);
    addBuildOptions(app, options, shared);
    addSourceOptions(app, options, shared);
    addConductOptions(app, options, shared);
    app.option_defaults()->group(app.get_help_ptr()->get_group());
    Commands(app, options, chosen, shared, usages).addAll();
}

} // namespace cli

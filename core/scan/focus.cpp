#include "core/scan/focus.h"

#include "core/scan/elf_file.h"
#include "core/scan/programs.h"
#include "core/scan/python/management.h"
#include "core/scan/python/notebooks.h"
#include "core/scan/python/projects.h"
#include "core/scan/python/sites.h"
#include "core/scan/trace/traced_needs.h"
#include "core/system/files.h"

namespace core {
namespace {

/// The environment of the project that holds a folder.
Expected<Program> projectAt(const Path& named, const Caller& caller, const Environment& variables) {
    for (const Path& prefix :
         {environmentOfProject(named, caller, variables), ownEnvironmentAround(named, caller, variables)})
        if (!prefix.empty())
            return pythonAt(prefix, variables);
    return refuse(phrase(Text::tr("%1 is no Python environment, and no project that has one."), named),
                  Text::tr("Make the project's environment first, or name the environment's folder."));
}

tl::unexpected<Error> needsTracing(const Path& named, const Path& file) {
    return refuse(phrase(Text::tr("What %1 starts can only be learned by running it."), named),
                  adviseWorkflow({.name = WorkflowName::Check, .command = {file}}));
}

/// That of the project which holds a script or a notebook, or else the active one.
Expected<Program> environmentFor(const Path& file, const Caller& caller, const Environment& variables) {
    const Path prefix = ownEnvironmentAround(realPath(file).parent_path(), caller, variables);
    return pythonAt(prefix.empty() ? "python3" : prefix, variables);
}

/// A Python script runs in the environment that its first line names, if it names one.
Expected<Program> scriptAt(const Path& script, const Caller& caller, const Environment& variables) {
    if (const Path interpreter = interpreterOfScript(script);
        interpreter.is_absolute() && !isWithin(interpreter, "/usr")) {
        // A wrapper has to be run to tell its interpreter, and the user did not name this one.
        const bool isWrapper = isFile(interpreter) && readElf(interpreter).state == ElfFacts::State::NotElf;
        return isWrapper ? needsTracing(script, script) : pythonAt(interpreter, variables);
    }
    return environmentFor(script, caller, variables);
}

/// An environment, a project, a conda environment's name, a Python script or a compiled program.
Expected<Program> subjectAt(const Path& named, const Caller& caller, const Environment& variables) {
    if (isFolder(named))
        return isFile(interpreterIn(named)) ? pythonAt(named, variables) : projectAt(named, caller, variables);
    if (const Path prefix = isFile(named) ? Path() : condaEnvironmentNamed(named, caller, variables); !prefix.empty())
        return pythonAt(prefix, variables);
    const Path file = commandNamed(isFile(named) ? "." / named : named, variables);
    if (file.empty())
        return refuse(phrase(Text::tr("There is no environment, project or program named %1."), named),
                      Text::tr("Check the name and the folder."));
    if (file.extension() == ".py" || !interpreterOfScript(file).empty())
        return scriptAt(file, caller, variables);
    if (file.filename().native().starts_with("python"))
        return pythonAt(file, variables);
    if (readElf(file).state == ElfFacts::State::NotElf)
        return needsTracing(named, file);
    return programAt(file, variables);
}

Expected<Program> namedProgram(const ScanOptions& options, const Machine& machine, const Environment& variables) {
    if (const std::optional<Notebook>& notebook = machine.notebook)
        return notebook->kernel ? pythonAt(notebook->kernel->interpreter, variables)
                                : environmentFor(notebook->file, machine.caller, variables);
    if (options.subject)
        return subjectAt(*options.subject, machine.caller, variables);
    return options.python ? pythonAt(*options.python, variables) : programAt(*options.program, variables);
}

/// Whether a place that may hold the program in focus answers. It gets longer than other places do.
bool answersAsFocus(const Path& place, Scanner& scanner) {
    std::error_code ignored;
    const Path path = fs::absolute(place, ignored).lexically_normal();
    if (scanner.mounts.answering({path}, scanner.patience()).empty())
        scanner.machine.unreadFocus = path;
    return scanner.machine.unreadFocus.empty();
}

/// A project's .venv is often a link to a larger disk, and finding the project would already wait for that.
bool projectAnswers(Scanner& scanner) {
    for (Path folder = realPath("."); folder.has_relative_path(); folder = folder.parent_path())
        if (isLink(folder / ".venv"))
            return answersAsFocus(folder / ".venv", scanner);
    return true;
}

std::optional<Program> foundProgram(Scanner& scanner, const Environment& variables) {
    if (!projectAnswers(scanner))
        return std::nullopt;
    for (const Path& prefix : likelyEnvironments(scanner.machine.caller, variables)) {
        if (!answersAsFocus(prefix, scanner))
            return std::nullopt;
        std::optional<Program> program = environmentOf(interpreterIn(prefix), variables);
        if (!program)
            continue;
        program->focus = Program::Focus::Found;
        readNeeds(*program, scanner);
        if (!program->needs.empty())
            return program;
    }
    return std::nullopt;
}

/// A command may have failed before it came to any framework. What a plain check would be about is then judged.
Program programBehind(const Trace& trace, Scanner& scanner, const Environment& variables) {
    std::optional<Program> project = scanner.options.findsFocus ? foundProgram(scanner, variables) : std::nullopt;
    if (!project)
        return {.path = trace.command, .focus = Program::Focus::Named, .isTraced = true};
    for (Need& need : project->needs)
        need.wasNotImported = true;
    return *project;
}

/// The project that a path stands for, if that was never synced. An environment or a program stands for none.
std::optional<Project> unsyncedProjectOf(const Path& subject, const Machine& machine, const Environment& variables) {
    const bool namesItsKernel = machine.notebook && machine.notebook->kernel;
    const bool isSource = isFile(subject) && (subject.extension() == ".py" || machine.notebook) && !namesItsKernel;
    const bool isProject = isFolder(subject) && !isFile(interpreterIn(subject));
    if (!isSource && !isProject)
        return std::nullopt;
    return unsyncedProjectAround(isProject ? subject : realPath(subject).parent_path(), machine.caller, variables);
}

/// Nothing if it does not answer, or has no environment to run in. The machine then says so.
Expected<std::optional<Program>> programNamedIn(Scanner& scanner, const Environment& variables) {
    const ScanOptions& options = scanner.options;
    Machine& machine = scanner.machine;
    const Path named = options.subject.value_or(options.python.value_or(options.program.value_or(Path())));
    if (!answersAsFocus(named, scanner) || !answersAsFocus(named / ".venv", scanner))
        return std::nullopt;
    if (options.subject && named.extension() == ".ipynb" && isFile(named))
        machine.notebook = TRY(notebookAt(named, machine.caller, variables));
    if (machine.notebook && machine.notebook->kernel) {
        const Path& interpreter = machine.notebook->kernel->interpreter;
        if (!answersAsFocus(interpreter, scanner) || !isFile(interpreter))
            return std::nullopt;
    }
    if (options.subject)
        machine.unsyncedProject = unsyncedProjectOf(named, machine, variables);
    if (machine.unsyncedProject)
        return std::nullopt;
    Program program = TRY(namedProgram(options, machine, variables));
    program.focus = Program::Focus::Named;
    readNeeds(program, scanner);
    return program;
}

} // namespace

Expected<std::vector<Program>> programsInFocus(Scanner& scanner) {
    const ScanOptions& options = scanner.options;
    Machine& machine = scanner.machine;
    const Environment variables = machine.usualVariables();
    std::vector<Program> programs;
    if (options.trace) {
        programs = programsOf(*options.trace, scanner);
        if (programs.empty())
            programs = {programBehind(*options.trace, scanner, variables)};
    } else if (options.subject || options.python || options.program) {
        if (const std::optional<Program> named = TRY(programNamedIn(scanner, variables)))
            programs = {*named};
    } else if (options.findsFocus) {
        if (const std::optional<Program> found = foundProgram(scanner, variables))
            programs = {*found};
        else if (machine.unreadFocus.empty() && options.reportsUnreadFocus)
            machine.unsyncedProject = unsyncedProjectAround(".", machine.caller, variables);
    }
    for (Program& program : programs)
        if (program.isPython())
            program.management = readManagement(program, options.subject.value_or("."), machine);
    return programs;
}

} // namespace core

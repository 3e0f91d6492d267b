#include "core/workflows/launch.h"

#include "core/base/resources.h"
#include "core/cudnn/parts.h"
#include "core/diagnosis/programs/needs.h"
#include "core/loader/predictor.h"
#include "core/scan/elf_file.h"
#include "core/scan/probe_client.h"
#include "core/scan/programs.h"
#include "core/startup/block.h"
#include "core/startup/preload.h"
#include "core/system/files.h"
#include "installer/os/process.h"
#include "installer/plan/digest.h"

#include <csignal>
#include <unistd.h>

namespace core {
namespace {

/// A folder with only these names in it. It is named by its content, so that runs can share it.
Expected<Path> folderOfLinks(const std::map<std::string, Path>& links, const Caller& caller) {
    installer::Digest digest;
    for (const auto& [name, target] : links)
        digest.add(name + "\n" + target.string() + "\n");
    Path folder = caller.cacheFolder() / "run" / digest.finish().substr(0, 16);
    std::error_code error;
    fs::create_directories(folder, error);
    for (const auto& [name, target] : links) {
        fs::create_symlink(target, folder / name, error);
        if (!isLink(folder / name))
            return refuse(phrase("%1: %2.", folder, error.message()));
    }
    return folder;
}

/// What a command would start, as options for the scan: an ELF program, or the interpreter behind a script.
ScanOptions subjectOf(const Path& command, const Environment& environment, ScanOptions options) {
    options.everyEnvironment = false;
    if (options.python || options.program)
        return options;
    const Path interpreter = interpreterOfScript(command);
    const Path active = commandNamed("python3", environment);
    if (pythonAt(interpreter.empty() ? command : interpreter, environment))
        options.python = interpreter.empty() ? command : interpreter;
    else if (const auto program = programAt(command, environment); program && usesCudnn(*program))
        options.program = command;
    else if (pythonAt(active, environment)) // A shell script or a launcher will most likely start this.
        options.python = active;
    return options;
}

/// A command that is not known to need any cuDNN gets the machine's.
std::vector<Need> needsOfCommand(const Machine& machine) {
    if (machine.focus() != nullptr && !machine.focus()->needs.empty())
        return machine.focus()->needs;
    if (machine.main() == nullptr)
        return {};
    Need need{.best = *machine.main()};
    if (const Toolkit* toolkit = machine.selected(); toolkit != nullptr && toolkit->kind == Toolkit::Kind::Nvidia)
        need.companions = {toolkit->libraries / "libcublas.so"};
    return {need};
}

/// The system's folder or conda's would reorder every other library too, so only links into those go on the path.
bool mayGoOnThePath(const Path& folder, const Machine& machine) {
    const bool isCondas = isFolder(folder.parent_path() / "conda-meta");
    return !isCondas && !machine.isSystemFolder(folder) && requireExpressible(folder);
}

Expected<std::vector<Path>> libraryPathFor(const Machine& machine) {
    std::vector<Path> folders;
    std::map<std::string, Path> links;
    for (const Need& need : needsOfCommand(machine)) {
        std::vector<Path> files = need.best ? filesOf(*need.best) : std::vector<Path>();
        append(files, need.companions);
        for (const Path& file : files) {
            if (mayGoOnThePath(file.parent_path(), machine))
                appendOnce(folders, file.parent_path());
            else
                links[file.filename()] = file;
        }
        for (const MissingLibrary& missing : need.atItsBest.missingPlainNames)
            links[missing.name] = missing.spare;
        for (const LoadedLibrary& library : plainNamesOf(need))
            links[library.name] = library.file;
    }
    if (!links.empty())
        folders.insert(folders.begin(), TRY(folderOfLinks(links, machine.caller)));
    for (const std::string& entry : libraryPathOf(machine.caller.environment))
        if (!entry.empty() && !isStubsFolder(machine.disk.real(entry)))
            appendOnce(folders, Path(entry));
    return folders;
}

} // namespace

Expected<Launch> prepareLaunch(const std::string& command, const ScanOptions& options) {
    const Environment environment = installer::currentEnvironment();
    Launch launch{commandNamed(command, environment)};
    if (launch.file.empty())
        return refuse(phrase(Text::tr("%1 does not exist."), command), Text::tr("Check the name and the folder."));
    Machine machine = TRY(scan(subjectOf(launch.file, environment, options.withoutLoadTest())));
    const std::vector<Path> folders = TRY(libraryPathFor(machine));
    launch.libraryPath = joined(folders, ":").toStdString();
    const Program* program = machine.focus();
    if (program == nullptr)
        return launch;

    // A folder of links is new, so the scan has not seen it.
    const Predictor predictor(machine, {}, [&](const std::string& file) { DiskReader(machine.disk).elf(file); });
    for (const Need& need : program->needs)
        if (const auto fault = errorOf({need, predictor.predict(*program, need, folders), *program, machine}))
            launch.warnings.push_back(adviseWorkflow(program->repair(), fault->summary));
    return launch;
}

Error become(const Launch& launch, std::vector<std::string> words) {
    setenv("LD_LIBRARY_PATH", launch.libraryPath.c_str(), 1);
    std::signal(SIGPIPE, SIG_DFL);
    execvp(launch.file.c_str(), installer::pointersTo(words).data());
    return explain(installer::systemError(launch.file).value());
}

} // namespace core

#include "core/programs/launch.h"

#include "core/base/resources.h"
#include "core/cudnn/parts.h"
#include "core/faults/program_verdict.h"
#include "core/loader/predictor.h"
#include "core/scan/elf_file.h"
#include "core/scan/probe_client.h"
#include "core/scan/programs.h"
#include "core/startup/block.h"
#include "core/startup/preload.h"
#include "core/system/files.h"
#include "installer/os/digest.h"
#include "probe/parts.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <fstream>

namespace core {
namespace {

/// A folder with only these names in it. It is named by its content, so that runs can share it.
Expected<Path> folderOfLinks(const std::map<std::string, Path>& links, const Caller& caller) {
    installer::Digest digest;
    for (const auto& [name, target] : links)
        digest.add(name + "\n" + target.string() + "\n");
    const Path folder = caller.cacheFolder() / "run" / digest.finish().substr(0, 16);
    std::error_code error;
    fs::create_directories(folder, error);
    for (const auto& [name, target] : links) {
        fs::create_symlink(target, folder / name, error);
        if (!isLink(folder / name))
            return refuse(phrase("%1: %2.", folder, error.message()));
    }
    return folder;
}

} // namespace

ScanOptions subjectOf(const Path& command, const Environment& environment, ScanOptions options) {
    static const QRegularExpression pythonScript(R"(^#!\s*(?:\S*/env\s+(?:-S\s*)?)?(\S*python\S*))");
    if (options.python || options.program)
        return options;
    std::string firstLine(256, '\0');
    std::ifstream(command).getline(firstLine.data(), std::ssize(firstLine));
    const Path interpreter = pythonScript.match(firstLine.c_str()).captured(1).toStdString();
    const Path active = commandNamed("python3", environment);
    if (pythonAt(interpreter.empty() ? command : interpreter, environment))
        options.python = interpreter.empty() ? command : interpreter;
    else if (const auto program = programAt(command, environment); program && usesCudnn(*program))
        options.program = command;
    else if (pythonAt(active, environment)) // A shell script or a launcher will most likely start this.
        options.python = active;
    return options;
}

Expected<Launch> prepareLaunch(const Machine& machine) {
    const Program* program = machine.asked();
    std::vector<Need> needs = program != nullptr ? program->needs : std::vector<Need>();
    if (const Installation* main = machine.main(); needs.empty() && main != nullptr) {
        needs.emplace_back().best = *main;
        if (const Toolkit* toolkit = machine.selected(); toolkit != nullptr && toolkit->kind == Toolkit::Kind::Nvidia)
            needs.back().companions = {toolkit->libraries / "libcublas.so"};
    }
    // The system's folder or conda's would reorder every other library too, so only links into those go on the path.
    std::vector<Path> folders;
    std::map<std::string, Path> links;
    for (const Need& need : needs) {
        std::vector<Path> files = need.best ? filesOf(*need.best) : std::vector<Path>();
        files.insert(files.end(), need.companions.begin(), need.companions.end());
        for (const Path& file : files) {
            if (machine.isSystemFolder(file.parent_path()) ||
                isFolder(file.parent_path().parent_path() / "conda-meta") || !requireExpressible(file.parent_path()))
                links[file.filename()] = file;
            else
                appendOnce(folders, file.parent_path());
        }
        for (const MissingLibrary& missing : need.plainNames)
            links[missing.name] = missing.spare;
    }
    if (!links.empty())
        folders.insert(folders.begin(), TRY(folderOfLinks(links, machine.caller)));
    for (const std::string& entry : libraryPathOf(machine.caller.environment))
        if (!entry.empty() && realPath(entry).filename() != "stubs")
            appendOnce(folders, Path(entry));

    Launch launch{joined(folders, ":").toStdString()};
    // The folder of links is new, so the scan has not seen it.
    Machine prepared = machine;
    for (const Path& folder : folders)
        if (!contains(machine.silentPaths, folder))
            DiskReader(prepared.disk).readFolder(folder);
    const Predictor predictor(prepared);
    for (const Need& need : program != nullptr ? program->needs : std::vector<Need>())
        if (const auto fault = faultOf(predictor.predict(*program, need, folders), need, *program, machine))
            launch.warnings << withCommands(adviseWorkflow(program->repair(), fault->summary));
    return launch;
}

Confirmation confirm(const Machine& machine, const Program& program, const Need& need, const Monitor& monitor) {
    const ResolvedLibrary* main = need.inTerminal.main ? &*need.inTerminal.main : nullptr;
    const bool linksIt = contains(readElf(need.chain.front()).needed, need.soname());
    // A framework that opens cuDNN only on a GPU cannot be made to here, so its own run path is followed for it.
    const Path name = !need.bundledMain.empty() ||
                              (!linksIt && main != nullptr && !runPathsOf(machine.disk, need.chain).all().empty())
                          ? main->file
                          : Path(need.soname());
    installer::Command command{{program.path, "-c", builtInText("python/confirm.py").toStdString(), need.module,
                                linksIt ? need.chain.front() : Path(), name},
                               machine.judged.environment};
    for (const probe::Part& part : probe::requiredParts(need.major, 0))
        if (!part.versionCheck.empty())
            command.arguments.push_back(part.versionCheck);
    command.environment["PYTHONDONTWRITEBYTECODE"] = "1";
    command.runAs = probeIn(machine, machine.judged, program.ownSite()).runAs;

    monitor.report({phrase(Text::tr("Importing %1"), need.title)});
    auto child = installer::Child::start(command);
    if (!child)
        return {{}, explain(child.error()).cause};
    for (const QDeadlineTimer deadline(std::chrono::minutes(3)); child->pump();)
        if (monitor.isCancelled() || deadline.hasExpired())
            return {{},
                    monitor.isCancelled() ? Text::tr("The test was cancelled.")
                                          : phrase(Text::tr("It stopped answering while %1."),
                                                   phrase(Text::tr("loading %1"), need.title))};

    Confirmation confirmation;
    QStringList said;
    constexpr std::string_view mark = "mapped ";
    for (const std::string& line : split(child->output() + "\n" + child->errors(), "\n")) {
        if (line.starts_with(mark))
            confirmation.mapped.emplace_back(line.substr(mark.size()));
        else if (!trimmed(line).empty() && !line.starts_with(' ') && !line.starts_with("Traceback"))
            said << toText(line);
    }
    if (!child->ending().succeeded())
        confirmation.problem = phrase(Text::tr("It failed while %1: %2"), phrase(Text::tr("loading %1"), need.title),
                                      said.mid(std::max<qsizetype>(said.size() - 2, 0)).join(' ').left(600));
    return confirmation;
}

} // namespace core

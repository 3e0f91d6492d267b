#include "core/scan/python/management.h"

#include "core/base/quoting.h"
#include "core/scan/disk_reader.h"
#include "core/scan/packages/conda_record.h"
#include "core/scan/programs.h"
#include "core/scan/python/projects.h"
#include "core/system/files.h"

#include <QRegularExpression>

namespace core {
namespace {

using Installer = Management::Installer;

Path toolNamed(const std::string& name, const Program& program, const Machine& machine) {
    Environment places = usualVariables(machine);
    // Where their own installers put them.
    for (const Path& folder : {program.prefix / "bin", machine.caller.home / ".local/bin",
                               machine.caller.home / ".cargo/bin", machine.caller.home / ".pixi/bin"})
        places["PATH"].append(":").append(folder);
    return commandNamed(name, places);
}

Path condaOf(const Program& program, const Machine& machine) {
    const Environment variables = usualVariables(machine);
    const Path root = program.prefix.parent_path().parent_path();
    for (const Path& file : {program.prefix / "condabin/conda", root / "bin/conda",
                             Path(valueIn(variables, "CONDA_EXE")), Path(valueIn(variables, "MAMBA_EXE"))})
        if (file.is_absolute() && isFile(file))
            return file;
    for (const char* name : {"conda", "mamba", "micromamba"})
        if (Path file = toolNamed(name, program, machine); !file.empty())
            return file;
    return {};
}

/// A framework that pip or Poetry put into a conda environment expects NVIDIA's wheels, and not conda's packages.
/// Wheels and the .pth file also serve a framework of conda's beside it, which does not hold the other way round.
bool frameworkIsCondas(const Program& program) {
    if (!isFolder(program.prefix / "conda-meta"))
        return false;
    const bool hasGpuFramework = std::ranges::any_of(program.needs, [](const Need& need) { return !need.isForCpu(); });
    return !std::ranges::any_of(program.needs, [&](const Need& need) {
        if (need.package.name.empty() || need.isBystander || (need.isForCpu() && hasGpuFramework))
            return false;
        const std::string installer = trimmed(textOf(need.package.info / "INSTALLER"));
        return !installer.empty() && installer != "conda";
    });
}

/// An environment has hundreds of records, some of megabytes, so only those that a cure may name are read.
std::map<std::string, std::string> channelsOf(const std::vector<Package>& condaPackages) {
    static const QRegularExpression ofInterest("^(python$|cuda|cudnn|libcu(?!rl|ps)|libnv|nccl)");
    std::map<std::string, std::string> channels;
    for (const Package& package : condaPackages)
        if (toText(package.name).contains(ofInterest))
            channels[package.name] = channelIn(condaRecordAt(package.info));
    return channels;
}

/// Whether pip can say what it would do without doing it.
bool canPlan(const Package* pip) {
    return pip != nullptr && releaseIn(pip->version) >= Version{22, 2};
}

bool isExternallyManaged(const Program& program) {
    const bool isMarked = !matching(program.prefix, "lib*/python3*/EXTERNALLY-MANAGED").empty();
    const bool isDistributions = isWithin(program.ownSite(), "/usr/lib") || isWithin(program.ownSite(), "/usr/lib64");
    return !isFile(program.prefix / "pyvenv.cfg") && (isMarked || isDistributions);
}

std::optional<Error> obstacleToWriting(const Program& program, const Machine& machine) {
    const Path name = machine.caller.shortened(program.prefix);
    if (isExternallyManaged(program))
        return Error{phrase(Text::tr("%1 is managed by the system, which lets no other tool change its packages."),
                            program.path),
                     adviseCommand(phrase("%1 -m venv .venv", shellWord(program.path.native())),
                                   Text::tr("Make a virtual environment, and install your framework there."))};
    const FileFacts site = currentFactsOf(program.ownSite());
    if (machine.caller.user != 0 && site.user != machine.caller.user)
        return Error{phrase(Text::tr("%1 belongs to another user."), name),
                     Text::tr("Ask its owner to repair it, or make an environment of your own.")};
    if (!site.writableByCaller)
        return Error{phrase(Text::tr("%1 is read-only."), name),
                     Text::tr("Make it writable, or make an environment of your own.")};
    return std::nullopt;
}

Error toolIsAbsent(const QString& tool, const Program& program) {
    return {phrase(Text::tr("%1 manages %2, and was not found."), tool, program.prefix),
            phrase(Text::tr("Put %1 on your PATH, and repair again."), tool)};
}

std::optional<Error> obstacleToRunning(const Management& management, const Program& program) {
    const std::optional<Project>& project = management.project;
    const bool needsProjectsTool = project && project->tool != Project::Tool::Pipenv;
    if (needsProjectsTool && project->program.empty())
        return toolIsAbsent(project->toolName(), program);
    if (needsProjectsTool)
        return std::nullopt;
    if (management.installer != Installer::Pip && management.program.empty())
        return toolIsAbsent(management.isCondas() ? "conda" : "uv", program);
    const Package* pip = program.package("pip");
    if (management.installer != Installer::Pip || canPlan(pip))
        return std::nullopt;
    const std::string python = shellWord(program.path.native());
    if (pip == nullptr)
        return Error{phrase(Text::tr("%1 has no pip."), program.prefix),
                     adviseCommand(phrase("%1 -m ensurepip", python))};
    return Error{phrase(Text::tr("pip %1 is too old to show its plan beforehand."), pip->version),
                 adviseCommand(phrase("%1 -m pip install --upgrade pip", python))};
}

} // namespace

Environment usualVariables(const Machine& machine) {
    Environment variables = machine.caller.environment;
    variables["PATH"].append(":").append(valueIn(machine.terminal.environment, "PATH"));
    variables.insert(machine.terminal.environment.begin(), machine.terminal.environment.end());
    return variables;
}

Management managementOf(const Program& program, const Path& near, const Machine& machine) {
    Management management{.project = projectKeeping(program.prefix, near, machine.caller, usualVariables(machine))};
    if (management.project)
        management.project->program = toolNamed(management.project->toolName(), program, machine);

    const Path uv = toolNamed("uv", program, machine);
    const bool madeByUv = std::ranges::any_of(split(textOf(program.prefix / "pyvenv.cfg"), "\n"),
                                              [](const std::string& line) { return line.starts_with("uv ="); });
    const bool isUvs = madeByUv || (management.project && management.project->tool == Project::Tool::Uv);
    const bool hasPip = canPlan(program.package("pip"));
    if (frameworkIsCondas(program)) {
        management.installer = Installer::Conda;
        management.program = condaOf(program, machine);
    } else if (uv.empty() ? isUvs && !hasPip : isUvs || !hasPip) {
        management.installer = Installer::Uv;
        management.program = uv;
    }
    // A record is named name-version-build.json.
    for (const Path& record : matching(program.prefix, "conda-meta/*.json"))
        management.condaPackages.push_back({.name = toText(record.stem()).section('-', 0, -3).toStdString(),
                                            .version = toText(record.stem()).section('-', -2, -2).toStdString(),
                                            .info = record});
    if (management.isCondas())
        management.condaChannels = channelsOf(management.condaPackages);
    management.obstacle = obstacleToWriting(program, machine);
    if (!management.obstacle)
        management.obstacle = obstacleToRunning(management, program);
    return management;
}

} // namespace core

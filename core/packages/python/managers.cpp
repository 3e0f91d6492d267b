#include "core/packages/python/managers.h"

#include "core/packages/python/backends.h"
#include "core/packages/python/conda_records.h"
#include "core/packages/python/database.h"
#include "core/system/files.h"
#include "installer/changes/changes.h"
#include "installer/environment/claims.h"

#include <QRegularExpression>

namespace core {
namespace {

using Tool = Project::Tool;

Path toolNamed(const std::string& name, const Program& program, const Machine& machine) {
    Environment places = machine.usualVariables();
    // Where their own installers put them.
    for (const Path& folder : {program.prefix / "bin", machine.caller.home / ".local/bin",
                               machine.caller.home / ".cargo/bin", machine.caller.home / ".pixi/bin"})
        places["PATH"].append(":").append(folder);
    return commandNamed(name, places);
}

Path condaOf(const Program& program, const Machine& machine) {
    const Environment variables = machine.usualVariables();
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
        const std::string installedBy = trimmed(textOf(need.package.info / "INSTALLER"));
        return !installedBy.empty() && installedBy != "conda";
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

/// uv where it made the environment, or where the environment's own pip will not do. Otherwise pip.
Backend wheelInstallerOf(const ManagedEnvironment& environment, const Path& uv) {
    const Backend pip = pipManager(environment);
    const bool isUvs = wasMadeByUv(environment.prefix);
    if (uv.empty()) // If neither can run, the advice names the one that the user knows.
        return isUvs && pip->obstacle() ? uvManager(environment, uv) : pip;
    return isUvs || !hasPipThatPlans(environment) ? uvManager(environment, uv) : pip;
}

ManagedEnvironment managedEnvironmentOf(const Program& program, const Management& management) {
    ManagedEnvironment environment{.interpreter = program.path, .prefix = program.prefix, .madeFrom = program.madeFrom};
    for (const Package& package : management.usesCondaPackages ? management.condaPackages : program.packages)
        environment.versions.try_emplace(package.name, package.version);
    return environment;
}

Backend backendOf(const Program& program, const Management& management, const Machine& machine) {
    ManagedEnvironment environment = managedEnvironmentOf(program, management);
    environment.project = management.project;
    const char* pipPackage = machine.distribution == Distribution::Arch ? "python-pip" : "python3-pip";
    if (machine.systemManager)
        environment.gettingPip = machine.systemManager->advise(PackageRequest::toInstall({pipPackage}));
    const auto tool = [&](const char* name) { return toolNamed(name, program, machine); };
    if (!management.project) {
        if (management.usesCondaPackages)
            return condaManager(environment, condaOf(program, machine));
        return wheelInstallerOf(environment, tool("uv"));
    }
    switch (management.project->tool) {
    case Tool::Uv:
        return uvManager(environment, tool("uv"));
    case Tool::Poetry:
        return poetryManager(environment, tool("poetry"), wheelInstallerOf(environment, tool("uv")));
    case Tool::Pixi:
        return pixiManager(environment, tool("pixi"), management.usesCondaPackages);
    case Tool::Pipenv:
        break;
    }
    return pipenvManager(environment, wheelInstallerOf(environment, tool("uv")));
}

/// The file that lists the installed package's files; empty if the package is not the environment's own.
Path recordOf(const std::string& name, const Program& program) {
    const Package* condaPackage = program.management.condaPackage(name);
    const Package* wheel = program.package(name);
    if (condaPackage != nullptr && (wheel == nullptr || program.management.usesCondaPackages))
        return condaPackage->info;
    return wheel != nullptr && wheel->site() == program.ownSite() ? wheel->info / "RECORD" : Path();
}

/// Without a list of its files, a package could not be put back.
Expected<> requireListOfFiles(const Path& record) {
    const bool isListed =
        record.extension() == ".json" ? condaRecordAt(record)["files"].isArray() : !textOf(record).empty();
    if (isListed)
        return {};
    return refuse(
        phrase(Text::tr("%1 is missing or damaged, so that package could not be put back after a change."), record),
        Text::tr("Install that package afresh yourself, and repair again."));
}

/// The files that say what the manager was asked about. If one changes, its answer no longer holds.
Expected<std::vector<Path>> recordsReliedOn(const std::vector<PackageChange>& changes, const Program& program) {
    std::vector<Path> records{program.prefix / "conda-meta/history"};
    for (const PackageChange& change : changes) {
        if (const Path record = recordOf(change.name, program); !record.empty()) {
            TRY(requireListOfFiles(record));
            records.push_back(record);
        }
        if (!change.to.empty())
            records.push_back(
                program.ownSite() /
                phrase("%1-%2.dist-info", toText(change.name).replace('-', '_'), change.to).toStdString());
    }
    if (const std::optional<Project>& project = program.management.project)
        append(records, std::array{realPath(project->manifest), realPath(project->lock)});
    return records;
}

} // namespace

Management managementOf(const Program& program, const std::optional<Project>& project, const Machine& machine) {
    Management management{.project = project,
                          .usesCondaPackages = frameworkIsCondas(program),
                          .condaPackages = condaPackagesIn(program.prefix)};
    if (management.usesCondaPackages && !project) // pixi's manifest names its own.
        management.condaChannels = channelsOf(management.condaPackages);
    const Backend backend = backendOf(program, management, machine);
    management.manager = backend;
    management.obstacle = backend->obstacle();
    if (!program.extensions.empty())
        management.wheelInstaller =
            wheelInstallerOf(managedEnvironmentOf(program, management), toolNamed("uv", program, machine));
    return management;
}

void addCondaManagement(Toolkit& toolkit) {
    toolkit.conda = condaManager({.prefix = toolkit.root}, {});
    for (const Path& record : matching(toolkit.root, "conda-meta/cuda*.json")) {
        if (const std::string channel = channelIn(condaRecordAt(record)); !channel.empty()) {
            toolkit.source.channels = {channel};
            return;
        }
    }
}

Expected<ManagerPlan> planPackages(const PackageRequest& request, const Program& program, const Machine& machine,
                                   const Monitor& monitor) {
    monitor.report({Text::tr("Asking the package manager for its plan")});
    PackagePlanBuilder builder(program, machine, monitor);
    if (!program.madeFrom.empty())
        TRY(builder.makeEnvironment());
    TRY(backendOf(program, program.management, machine)->plan(request, builder));
    if (builder.changes().empty())
        return refuse(Text::tr("The package manager finds nothing to change."),
                      Text::tr("Make the environment afresh: its records no longer match its files."));
    if (!request.source.index.isEmpty() && request.source.buildIndexes.empty())
        builder.note(phrase(Text::tr("The packages come from %1, and from no other index."), shownIndexOf(request)));
    ManagerPlan plan = builder.plan();
    plan.run.records = TRY(recordsReliedOn(plan.run.packages, program));
    TRY(explained(installer::requireRemovable(installer::surveyManager(plan.run), environmentDatabase())));
    return plan;
}

} // namespace core

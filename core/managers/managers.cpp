#include "core/managers/managers.h"

#include "core/managers/tools.h"
#include "core/scan/python/distributions.h"
#include "core/system/files.h"

namespace core {
namespace {

using installer::PackageChange;
using Tool = Project::Tool;

Expected<> planWheels(Errand& errand, PackageWish wish) {
    const Management& management = errand.program().management;
    const std::optional<Project>& project = management.project;
    const std::vector<Requirement> unlocked =
        project ? LockFile(errand.program()).pinWhatItHas(wish) : std::vector<Requirement>();
    if (project && project->tool == Tool::Poetry) {
        TRY(planWithPoetry(errand, wish, unlocked));
        wish.wanted.clear();
    }
    if (wish.isEmpty())
        return {};
    TRY(management.installer == Management::Installer::Uv ? planWithUv(errand, wish) : planWithPip(errand, wish));
    if (project && project->tool != Tool::Poetry && !unlocked.empty())
        recordInProject(errand, unlocked);
    for (const std::string& name : wish.removed)
        if (project && LockFile(errand.program()).has(name))
            errand.note(
                phrase(Text::tr("%1 still lists %2, so the next sync brings it back. Take it out of the project."),
                       project->lock.filename(), name));
    return {};
}

/// The files of the packages that change, and those in NVIDIA's shared folder that a new wheel may write over: the
/// ones that all its wheels have, and the ones that no wheel owns.
std::vector<Path> filesAtRisk(const Program& program, const std::vector<PackageChange>& changes) {
    std::vector<Path> files;
    std::set<Path> safe;
    for (const Package& package : program.packages) {
        if (std::ranges::any_of(changes, [&](const PackageChange& change) { return change.name == package.name; })) {
            append(files, filesOf(package));
            append(files, entriesNamed(package.info));
        } else if (package.isNvidias()) {
            for (const Path& file : filesOf(package))
                safe.insert(file);
        }
    }
    std::error_code error;
    for (fs::recursive_directory_iterator entry(program.ownSite() / "nvidia", error), end; !error && entry != end;
         entry.increment(error))
        if (!safe.contains(entry->path()) || entry->path().filename() == "__init__.py")
            files.push_back(entry->path());
    for (const Package& package : program.management.condaPackages)
        if (std::ranges::any_of(changes, [&](const PackageChange& change) { return change.name == package.name; }))
            append(files, filesOfCondaPackage(package, program.prefix));
    // conda's and pixi's own notes, such as the history.
    for (const Path& file : entriesNamed(program.prefix / "conda-meta"))
        if (file.extension() != ".json")
            files.push_back(file);
    return files;
}

/// A conda environment is the manager's alone, less its cache and its other environments. A virtual one may share its
/// folder with a project, after "python -m venv .", and any other Python shares its prefix with the system.
std::vector<Path> foldersAtRisk(const Program& program, const Path& root) {
    const bool isCondas = isFolder(root / "conda-meta");
    if (!isFile(root / "pyvenv.cfg") && !isCondas)
        return {program.ownSite(), root / "bin"};
    std::vector<Path> folders = isCondas ? entriesNamed(root) : std::vector<Path>();
    for (const char* usual : {"bin", "lib", "include", "share", "etc", "lib64", "targets", "nvvm"})
        appendOnce(folders, root / usual);
    std::erase_if(folders, [](const Path& folder) {
        return isLink(folder) || isFile(folder) ||
               contains(std::array{"pkgs", "envs", ".cudnn-setup"}, folder.filename());
    });
    return folders;
}

void addWhatIsAtRisk(installer::RunManager& run, const Program& program) {
    run.watched = foldersAtRisk(program, run.environment);
    run.kept = filesAtRisk(program, run.packages);
    std::erase_if(run.kept, [&](const Path& file) { return !isWithin(file, run.environment); });
    for (const PackageChange& change : run.packages) {
        if (const Package* package = program.package(change.name))
            run.records.push_back(package->info / "RECORD");
        if (!change.to.empty())
            run.records.push_back(
                program.ownSite() /
                phrase("%1-%2.dist-info", toText(change.name).replace('-', '_'), change.to).toStdString());
    }
    run.records.push_back(program.prefix / "conda-meta/history");
    if (const std::optional<Project>& project = program.management.project) {
        for (const Path& file : {realPath(project->manifest), realPath(project->lock)}) {
            run.kept.push_back(file);
            run.records.push_back(file);
        }
    }
}

} // namespace

Expected<ManagerPlan> planPackages(const PackageWish& wish, const Program& program, const Machine& machine,
                                   const Monitor& monitor) {
    const std::optional<Project>& project = program.management.project;
    if (project && wish.replacesFramework)
        return refuse(phrase(Text::tr("%1 decides which build of the framework is installed."), project->manifest),
                      phrase(Text::tr("Ask for %1 there, and sync."), wish.wanted.front().text()));
    monitor.report({Text::tr("Asking the package manager for its plan")});
    Errand errand(program, machine, monitor);
    if (project && project->tool == Tool::Pixi)
        TRY(planWithPixi(errand, wish));
    else
        TRY(program.management.isCondas() ? planWithConda(errand, wish) : planWheels(errand, wish));
    ManagerPlan plan = errand.plan();
    if (plan.run.packages.empty())
        return refuse(Text::tr("The package manager finds nothing to change."),
                      Text::tr("Make the environment afresh: its records no longer match its files."));
    addWhatIsAtRisk(plan.run, program);
    return plan;
}

} // namespace core

#include "core/planning/packages.h"

#include "core/cudnn/builds.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/planning/for_program.h"
#include "core/planning/placement.h"

namespace core {
namespace {

Expected<> addEnvironmentFiles(PlanBuilder& builder, const Program& program, const ManagerPlan& plan) {
    for (const installer::ScratchFile& file : plan.environmentFiles) {
        if (file.linkTarget.empty())
            TRY(placeFile(builder, file.path, contentWith(file.text)));
        else
            builder.add(installer::PutLink{file.path, file.linkTarget});
    }
    // uv leaves one there, which would keep an undo from removing the folder.
    return plan.environmentFiles.empty() ? Expected<>() : placeFile(builder, program.prefix / ".lock", contentWith({}));
}

/// The release of a wheel once the manager has run; nothing if it will not be there.
std::optional<Version> releaseAfter(const ManagerPlan& plan, const std::string& wheel, const Program& program) {
    const installer::PackageChange* change = plan.changeOf(wheel);
    const Package* now = program.package(wheel);
    const std::string version = change != nullptr ? change->to : (now != nullptr ? now->version : "");
    return version.empty() ? std::nullopt : std::optional(releaseIn(version));
}

/// The libraries in its wheels that a new build does not look for there, or that LD_LIBRARY_PATH would outrank.
std::vector<Path> filesForNewBuild(const Framework& framework, int cuda, const Program& program,
                                   const ManagerPlan& plan, const Machine& machine) {
    const auto needsHelp = [&](const std::string& stem, const std::string& soname) {
        // The scan has read only those of a toolkit's libraries that the old build asks for.
        const auto mayOutrank = [&](const Path& folder) {
            const Toolkit* toolkit = machine.toolkitHolding(folder);
            return machine.offers(folder, soname) || (toolkit != nullptr && toolkit->major() == cuda);
        };
        return contains(framework.preloaded, stem) || std::ranges::any_of(machine.judged.folders(), mayOutrank);
    };
    std::vector<Path> files;
    for (const CudaLibrary& library : cudaLibraries()) {
        const std::string soname = library.sonameFor(cuda);
        const bool isForJetson = library.servesJetson && machine.platform.needsJetsonBuilds();
        if (releaseAfter(plan, library.wheelFor(cuda), program) && (isForJetson || needsHelp(library.stem, soname)))
            files.push_back(program.ownSite() / library.wheelFolderFor(cuda) / soname);
    }
    const std::optional<Version> cudnn = releaseAfter(plan, cudnnLibrary().wheelFor(cuda), program);
    if (cudnn && needsHelp("libcudnn", "libcudnn.so." + std::to_string(cudnn->major())))
        append(files, filesOfCudnnWheel(program, *cudnn, cuda));
    return files;
}

void addPreloadsForNewBuilds(PlanBuilder& builder, const Program& program, const ManagerPlan& plan) {
    const Machine& machine = builder.machine();
    Program after = program;
    std::erase_if(after.needs,
                  [&](const Need& need) { return need.isForCpu() || plan.newBuilds.contains(need.module); });
    // What was loaded for the old build would reach the new one too.
    if (after.needs.empty() && machine.disk.isFile(program.preloadFile())) {
        after.preloads.clear();
        builder.add(installer::Retire{program.preloadFile()});
    }
    for (const auto& [module, cuda] : plan.newBuilds) {
        after.needs.push_back({.module = module});
        const std::vector<Path> files = filesForNewBuild(*frameworkNamed(module), cuda, program, plan, machine);
        if (!files.empty())
            builder.preload(after, withSizes(machine.disk, files));
    }
}

} // namespace

Expected<> addManagerPlan(PlanBuilder& builder, const Program& program, const ManagerPlan& plan) {
    builder.takeAsOwn(plan.run.environment);
    TRY(addEnvironmentFiles(builder, program, plan));
    for (const installer::EditProject& edit : plan.projectEdits) {
        builder.takeAsOwn(edit.path.parent_path());
        builder.add(edit);
    }
    builder.add(plan.run);
    for (const Advice& note : plan.notes)
        builder.note(note);
    for (const QString& replacement : plan.replacements)
        builder.noteReplacement(replacement);
    if (!plan.newBuilds.empty())
        addPreloadsForNewBuilds(builder, program, plan);
    return {};
}

} // namespace core

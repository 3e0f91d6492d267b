#include "core/planning/for_program.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/parts.h"
#include "core/loader/loader_model.h"
#include "core/planning/placement.h"

namespace core {
namespace {

/// A copy that suits every framework of the environment is better than one that suits the first.
const Installation* bestFor(const Program& program, int major) {
    const Installation* best = nullptr;
    for (const Need& need : program.needs)
        if (need.major == major && need.best && (best == nullptr || !suits(*best, need)))
            best = &*need.best;
    return best;
}

Expected<> requireSuitable(const Release& release, const Program& program) {
    if (program.needs.empty() || anyOf(program.needs, [&](const Need& need) { return suits(release.build(), need); }))
        return {};
    const Need& need = program.needs.front();
    return refuse(phrase(Text::tr("This is %1 for CUDA %2, but %3 needs %4."), release.title(),
                         release.cudaMajor.value_or(0), need.title, need.text()),
                  Text::tr("Leave the file out, and the right release is downloaded."));
}

Expected<> exposeToCompiledProgram(PlanBuilder& builder, const Release& release, const Program& program,
                                   const Path& libraries) {
    // A name that nothing answers to yet can be added for everyone. Any other would displace a copy.
    const Machine& machine = builder.machine();
    if (!LoaderModel(machine).folderOf(release.soname(), machine.newTerminal).empty()) {
        builder.note(program.runAdvice());
        return {};
    }
    for (const Need& need : program.needs)
        for (const Path& file : need.companions)
            TRY(builder.expose(file.parent_path(), remedy::Rank::Last));
    return builder.expose(libraries, remedy::Rank::Last);
}

std::vector<Preload> preloadsOf(const Release& release, const Path& libraries) {
    std::vector<std::string> stems;
    for (const auto& [stem, content] : release.libraries)
        stems.push_back(stem);
    std::vector<Preload> files;
    for (const Path& file : inLoadingOrder(libraries, release.version.major(), stems))
        files.push_back({file, release.libraries.at(LibraryName::parse(file.filename().native())->stem).size});
    return files;
}

} // namespace

Expected<> requireWritable(const Program& environment, const Machine& machine) {
    if (machine.disk.facts(environment.ownSite()).writableByCaller)
        return {};
    return refuse(phrase(Text::tr("You cannot write to %1."), environment.ownSite()), environment.runAdvice());
}

std::vector<Preload> withCompanions(const std::vector<Preload>& cudnn, const Program& program, int major,
                                    const Disk& disk) {
    std::vector<Path> companions;
    for (const Need& need : program.needs)
        if (need.major == major)
            for (const Path& file : need.companions)
                appendOnce(companions, file);
    // cuBLAS links cuBLASLt, so that comes first.
    std::stable_partition(companions.begin(), companions.end(),
                          [](const Path& file) { return file.filename().native().starts_with("libcublasLt"); });
    std::vector<Preload> files = withSizes(disk, companions);
    append(files, cudnn);
    return files;
}

Expected<> addPreload(PlanBuilder& builder, const Program& program, int major) {
    const Disk& disk = builder.machine().disk;
    TRY(requireWritable(program, builder.machine()));
    builder.preload(program, withCompanions(withSizes(disk, filesOf(*bestFor(program, major))), program, major, disk));
    return {};
}

Path privateCopyLibraries(const Release& release, const Program& program, const Caller& caller, Privilege privilege) {
    const bool forAllUsers = caller.user == 0 && privilege == Privilege::AskForRoot;
    const QString name = phrase("%1-cuda%2", release.version.major(), release.cudaMajor.value_or(0));
    return privateCopiesFolder(program, caller, forAllUsers) / name.toStdString() / "lib";
}

Expected<> addPrivateCopy(PlanBuilder& builder, const std::shared_ptr<const Release>& release, const Program& program) {
    const Machine& machine = builder.machine();
    TRY(requireSuitable(*release, program));
    const Path libraries = privateCopyLibraries(*release, program, machine.caller, builder.rights().privilege());
    if (program.isPython()) {
        TRY(requireWritable(program, machine));
        builder.takeAsOwn(program.ownSite());
    }
    TRY(placeRelease(builder, release, libraries, libraries.parent_path() / "include"));
    if (!program.isPython())
        return exposeToCompiledProgram(builder, *release, program, libraries);
    builder.preload(program,
                    withCompanions(preloadsOf(*release, libraries), program, release->version.major(), machine.disk));
    return {};
}

Expected<Plan> planInstallFor(const Machine& machine, const std::shared_ptr<const Release>& release,
                              const Program& program, Privilege privilege) {
    PlanBuilder builder(machine, privilege);
    TRY(addPrivateCopy(builder, release, program));
    return builder.finish(installer::Action::Install, release->title());
}

} // namespace core

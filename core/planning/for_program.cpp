#include "core/planning/for_program.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/parts.h"
#include "core/loader/loader_model.h"
#include "core/planning/placement.h"
#include "core/planning/toolkit.h"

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

/// The release that a manager will install of a wheel; nothing if it installs none.
std::optional<Version> releaseToCome(const std::string& wheel, const std::vector<installer::PackageChange>& changes) {
    const installer::PackageChange* change = findIf(changes, [&](const auto& one) { return one.name == wheel; });
    return change != nullptr && !change->to.empty() ? std::optional(releaseIn(change->to)) : std::nullopt;
}

/// The best files that are here already, and in place of them those of the wheels that are to come.
std::vector<Path> filesToPreload(const Need& need, const Program& program,
                                 const std::vector<installer::PackageChange>& changes) {
    const int cuda = need.cudaMajor.value_or(0);
    std::vector<Path> files;
    for (const CudaLibrary& library : cudaLibraries()) {
        const auto isThis = [&](const auto& loaded) { return cudaLibraryNamed(loaded.name) == &library; };
        // A wheel that is to come may load these, though nothing that is here does.
        const bool isWheelsOwn = library.stem == "libnvJitLink" || library.stem == "libnvrtc";
        const bool isNeeded = isWheelsOwn || std::ranges::any_of(need.atItsBest.libraries, isThis) ||
                              std::ranges::any_of(need.atItsBest.missingLibraries, isThis);
        if (isNeeded && releaseToCome(library.wheelFor(cuda), changes))
            files.push_back(program.ownSite() / library.wheelFolderFor(cuda) / library.sonameFor(cuda));
    }
    append(files, need.companions);
    if (!need.usesCudnn())
        return files;
    if (const std::optional<Version> release = releaseToCome(cudnnLibrary().wheelFor(cuda), changes))
        append(files, filesOfCudnnWheel(program, *release, cuda));
    else if (const Installation* best = bestFor(program, need.major))
        append(files, filesOf(*best));
    return files;
}

/// A preloaded file answers only to its SONAME, so a plain name takes a link in the framework's own run path.
void linkPlainNames(PlanBuilder& builder, const Need& need, const std::vector<Path>& files) {
    const Disk& disk = builder.machine().disk;
    const std::vector<Path> runPath = runPathsOf(disk, need.chain);
    const Path* folder = findIf(runPath, [&](const Path& entry) { return isWithin(disk.real(entry), need.site); });
    if (folder == nullptr)
        return;
    for (const Path& file : files) {
        const std::string plain = split(file.filename().native(), ".").front() + ".so";
        if (plain == need.nameOpened() ||
            std::ranges::any_of(need.opens, [&](const DlopenDependency& one) { return one.name == plain; }))
            builder.add(installer::PutLink{disk.real(*folder) / plain, file});
    }
}

/// cuDNN 8 opens libnvrtc.so, and looks for it beside itself.
void linkNvrtcForWheelToCome(PlanBuilder& builder, const Need& need, const Program& program,
                             const std::vector<Path>& files) {
    // The link's folder is made before the manager runs, which could not write into another user's.
    if (builder.machine().disk.facts(program.ownSite()).user != builder.machine().caller.user)
        return;
    const Path folder = program.ownSite() / cudnnLibrary().wheelFolderFor(need.cudaMajor.value_or(0));
    for (const PlainName& name : plainNamesOpenedBy(need.major, need.cudaMajor))
        for (const Path& file : files)
            if (file.filename() == name.versioned)
                builder.add(installer::PutLink{folder / name.plain, file});
}

/// The same for a copy of the environment's own, which also opens libcuda.so. Otherwise a second repair would have to.
void linkPlainNamesBeside(PlanBuilder& builder, const Release& release, const Path& libraries) {
    const Machine& machine = builder.machine();
    std::vector<Path> folders{machine.driver.libraryFolder};
    if (const Toolkit* toolkit = machine.toolkitOfMajor(release.cudaMajor.value_or(0)))
        folders.push_back(toolkit->libraries);
    for (const PlainName& name : plainNamesOpenedBy(release.version.major(), release.cudaMajor)) {
        const Path* folder =
            findIf(folders, [&](const Path& one) { return machine.disk.isFile(one / name.versioned); });
        if (folder != nullptr && !machine.disk.isFile(libraries / name.plain))
            builder.add(installer::PutLink{libraries / name.plain, *folder / name.versioned});
    }
}

Expected<> requireSuitable(const Release& release, const Program& program) {
    const Need* first = findIf(program.needs, std::mem_fn(&Need::usesCudnn));
    if (first == nullptr ||
        std::ranges::any_of(program.needs, [&](const Need& need) { return suits(release.build(), need); }))
        return {};
    const Need& need = *first;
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
    // A program that links none of CUDA's libraries has no companions, but this cuDNN opens the cuBLAS of its own CUDA.
    const Toolkit* toolkit = release.cudaMajor ? machine.toolkitOfMajor(*release.cudaMajor) : nullptr;
    const auto isOutOfReach = [&](const probe::HiddenDependency& dependency) {
        return dependency.required &&
               LoaderModel(machine).folderOf(dependency.names.back(), machine.newTerminal).empty();
    };
    const bool namesItsCuda =
        std::ranges::any_of(program.needs, [](const Need& need) { return need.cudaMajor.has_value(); });
    if (toolkit != nullptr && !namesItsCuda && std::ranges::any_of(release.dependencies(), isOutOfReach))
        TRY(builder.expose(toolkit->libraries, remedy::Rank::Last));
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

SharedComponent linksToCopy(const Release& release, const Path& libraries) {
    Component links{.needsLicence = false};
    for (const auto& [stem, content] : release.libraries) {
        const std::string soname = LibraryName{stem}.soname(release.version.major());
        links.links["lib/" + soname] = libraries / soname;
    }
    for (const auto& [name, content] : release.headers)
        links.links["include/" + name] = libraries.parent_path() / "include" / name;
    return std::make_shared<const Component>(std::move(links));
}

} // namespace

std::vector<Path> filesOfCudnnWheel(const Program& program, const Version& release, int cudaMajor) {
    std::vector<std::string> stems{"libcudnn"};
    for (const probe::Part& part : probe::requiredParts(release.major(), release.minor()))
        stems.push_back(part.stem);
    return inLoadingOrder(program.ownSite() / cudnnLibrary().wheelFolderFor(cudaMajor), release.major(), stems);
}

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

    std::vector<Preload> files = withSizes(disk, companions);
    append(files, cudnn);
    return files;
}

Expected<> addPreload(PlanBuilder& builder, const Program& program, int major,
                      const std::vector<installer::PackageChange>& changes) {
    const Disk& disk = builder.machine().disk;
    TRY(requireWritable(program, builder.machine()));
    std::vector<Path> files;
    for (const Need& need : program.needs)
        if (need.major == major && !need.isForCpu())
            for (const Path& file : filesToPreload(need, program, changes))
                if (!std::ranges::any_of(files, [&](const Path& known) { return known.filename() == file.filename(); }))
                    files.push_back(file);
    if (files.empty())
        return {};
    builder.preload(program, withSizes(disk, files));
    for (const Need& need : program.needs) {
        if (need.major == major && need.opensPlainName)
            linkPlainNames(builder, need, files);
        if (need.major == major && releaseToCome(cudnnLibrary().wheelFor(need.cudaMajor.value_or(0)), changes))
            linkNvrtcForWheelToCome(builder, need, program, files);
    }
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
    linkPlainNamesBeside(builder, *release, libraries);
    builder.preload(program,
                    withCompanions(preloadsOf(*release, libraries), program, release->version.major(), machine.disk));
    return {};
}

Expected<Plan> planInstallFor(const Machine& machine, const std::shared_ptr<const Release>& release,
                              const SharedToolkit& compiler, const Program& program, Privilege privilege) {
    PlanBuilder builder(machine, privilege);
    if (release)
        TRY(addPrivateCopy(builder, release, program));
    if (compiler) {
        const SharedComponent links =
            release ? linksToCopy(*release, privateCopyLibraries(*release, program, machine.caller, privilege))
                    : nullptr;
        TRY(addToolkitFor(builder, *compiler, program, links));
    }
    return builder.finish(installer::Action::Install, titleOf(release.get(), compiler.get()));
}

} // namespace core

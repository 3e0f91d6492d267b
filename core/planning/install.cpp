#include "core/base/quoting.h"
#include "core/cudnn/support.h"
#include "core/faults/diagnosis.h"
#include "core/faults/headers.h"
#include "core/loader/loader_model.h"
#include "core/planning/outlook.h"
#include "core/planning/placement.h"
#include "core/planning/planning.h"
#include "core/planning/serving.h"
#include "core/scan/disk_reader.h"
#include "core/system/files.h"
#include "probe/parts.h"

#include <sys/stat.h>

namespace core {
namespace {

using Verb = Block::Setting::Verb;

Expected<> exposePersonal(PlanBuilder& builder, const Release& release, const Destination& destination) {
    const Machine& machine = builder.machine();
    const Path libraries = destination.libraries(machine.caller);
    if (const Path lib64 = libraries.parent_path() / "lib64"; !isLink(lib64))
        builder.add(installer::PutLink{lib64, "lib"});
    for (const auto& dependency : probe::hiddenDependencies(release.version.major(), release.cudaMajor.value_or(0)))
        for (const std::string& name : dependency.names)
            if (LoaderModel(machine).folderOf(name, machine.newTerminal).empty() &&
                machine.offers(destination.toolkit.libraries, name) && destination.toolkit.kind != Toolkit::Kind::Conda)
                TRY(builder.exposeInShell(destination.toolkit.libraries, false));
    builder.block().forget(libraries.parent_path());
    builder.block().put({Verb::Add, "CPATH", destination.headers(machine.caller)});
    builder.block().put({Verb::Add, "LIBRARY_PATH", libraries});
    TRY(builder.exposeInShell(libraries, true));
    if (machine.newTerminal.libraryPath.empty() || machine.newTerminal.libraryPath.front().written != libraries)
        builder.runBlockLast();
    builder.note(Text::tr("New terminals will find cuDNN. Those that are open now will not."));
    return {};
}

Expected<> exposeToolkit(PlanBuilder& builder, const std::string& soname, const Toolkit& toolkit) {
    const Machine& machine = builder.machine();
    const Path& folder = toolkit.libraries;
    if (toolkit.kind == Toolkit::Kind::Conda) {
        builder.note(Text::tr("Programs of this conda environment will find cuDNN. Its lib folder stays off the search "
                              "path, where it would upset other programs."));
        return {};
    }
    const Path winner = LoaderModel(machine).folderOf(soname);
    // cuDNN 9 for CUDA 12 and for 13 share one name, so only one of them can be the machine's.
    if (const Toolkit* usual = machine.toolkitAt(machine.defaultRoot);
        usual != nullptr && usual->root != toolkit.root && winner == usual->libraries) {
        builder.note(phrase(Text::tr("Programs will go on getting the cuDNN of %1, the machine's own toolkit. To "
                                     "switch, run: cudnn-setup use %2"),
                            usual->title(), shellQuoted(toolkit.root.native())));
        return {};
    }
    if (!builder.needsRoot(folder / soname))
        return winner == folder || machine.newTerminal.searches(folder) ? Expected<>()
                                                                        : builder.exposeInShell(folder, true);
    const SearchFolder* first = findIf(machine.loader.configured, [&](const SearchFolder& one) {
        return one.real == folder || machine.offers(one.real, soname);
    });
    if (!machine.isSystemFolder(folder) &&
        (!machine.isConfigured(folder) || (first != nullptr && first->real != folder)))
        return builder.expose(folder, true);
    if (winner != folder && (first == nullptr || first->real == folder))
        builder.add(installer::RefreshCache{});
    return {};
}

void openFoldersOf(PlanBuilder& builder, const Toolkit& toolkit) {
    const Machine& machine = builder.machine();
    for (const Path& folder : {toolkit.libraries, toolkit.headers})
        for (const FileFacts& level : currentFoldersDownTo(folder))
            // Whoever gets in through a group was let in on purpose.
            if (const installer::SetMode open{level.path, 0755}; isWithin(level.path, toolkit.root) &&
                                                                 level.user == 0 && (level.mode & S_IXOTH) == 0 &&
                                                                 (machine.caller.user == 0 || !level.usableByCaller) &&
                                                                 builder.needsRoot(level.path) && builder.permits(open))
                builder.add(open);
}

void mendLinkTo(PlanBuilder& builder, const Toolkit& toolkit) {
    const Machine& machine = builder.machine();
    if (!machine.cudaLinkState.dangles() || toolkit.root != machine.defaultRoot)
        return;
    for (const Finding& finding : diagnose(machine)) {
        if (!contains(finding.paths, cudaLink))
            continue;
        for (const Remedy& remedy : finding.remedies)
            if (const auto* step = std::get_if<installer::Step>(&remedy); step != nullptr && builder.permits(*step))
                builder.add(*step);
    }
}

void noteEarlierHeaders(PlanBuilder& builder, const Toolkit& toolkit, const Version& version) {
    const Machine& machine = builder.machine();
    if (machine.foundHeaders.empty() || machine.isSystemFolder(toolkit.libraries))
        return;
    const FoundHeaders& first = machine.foundHeaders.front();
    if (first.headers.folder != toolkit.headers && first.headers.version && first.headers.version != version)
        builder.note(describeEarlierHeaders(first, version) + " " + includeFlagAdvice(toolkit.headers));
}

} // namespace

Path Destination::libraries(const Caller& caller) const {
    return personal ? caller.personalPrefix(toolkit.major().value_or(0)) / "lib" : toolkit.libraries;
}

Path Destination::headers(const Caller& caller) const {
    return personal ? caller.personalPrefix(toolkit.major().value_or(0)) / "include" : toolkit.headers;
}

Expected<> requireFit(const Release& release, std::optional<int> cudaMajor, const QString& toolkitTitle) {
    // These could not say what they are for, but NVIDIA made them for no CUDA after 8.
    const bool tooOld = !release.cudaMajor && release.version.major() <= 5 && cudaMajor > 8;
    if (!cudaMajor || (!tooOld && (!release.cudaMajor || release.cudaMajor == cudaMajor)))
        return {};
    return refuse(tooOld ? phrase(Text::tr("%1 is built for CUDA 8 or earlier, but the toolkit is %2."),
                                  release.title(), toolkitTitle)
                         : phrase(Text::tr("This %1 is built for CUDA %2, but the toolkit is %3."), release.title(),
                                  *release.cudaMajor, toolkitTitle),
                  phrase(Text::tr("Get the build for CUDA %1, or choose another toolkit (--cuda)."), *cudaMajor));
}

Expected<> addInstall(PlanBuilder& builder, const std::shared_ptr<const Release>& release,
                      const Destination& destination) {
    const Machine& machine = builder.machine();
    const Toolkit& toolkit = destination.toolkit;
    const Path libraries = destination.libraries(machine.caller);
    const std::string soname = LibraryName{"libcudnn"}.soname(release->version.major());
    TRY(requireFit(*release, toolkit.major(), toolkit.title()));
    if (!release->cudaMajor)
        builder.note(
            phrase(Text::tr("%1 does not say which CUDA it is built for, so that was not checked."), release->title()));
    for (const Objection& objection : objectionsTo(release->version, release->cudaMajor, machine.driver))
        builder.note((phrase(Text::tr("%1 does not suit this machine."), release->title()) + " " + objection.reason +
                      " " + objection.way)
                         .trimmed());

    for (const std::string& name : absentDependencies(machine, *release, libraries))
        builder.note(phrase(Text::tr("%1 needs %2, which is not installed."), release->title(), name));

    const Installation* before = machine.installationIn(libraries);
    TRY(placeRelease(builder, release, libraries,
                     before != nullptr ? before->headers.folder : destination.headers(machine.caller)));
    if (before != nullptr && before->major != release->version.major())
        builder.note(phrase(Text::tr("The libraries of %1 stay, for the programs that need them."), before->title()));
    if (destination.personal)
        return exposePersonal(builder, *release, destination);
    openFoldersOf(builder, toolkit);
    if (toolkit.lacksLib64)
        builder.add(installer::PutLink{toolkit.root / "lib64", realPath(toolkit.root / "lib") == libraries
                                                                   ? "lib"
                                                                   : libraries.lexically_relative(toolkit.root)});
    if (const SearchFolder* ahead = entryAhead(builder, machine.newTerminal, *release, libraries);
        ahead != nullptr && !builder.block().adds(libraries))
        builder.note(phrase(
            Text::tr("Your LD_LIBRARY_PATH leads to the cuDNN in %1, which your terminals will still get first."),
            ahead->real));
    return exposeToolkit(builder, soname, toolkit);
}

Expected<Plan> planInstall(const Machine& machine, const std::shared_ptr<const Release>& release,
                           const Destination& destination) {
    PlanBuilder builder(machine, destination.personal);
    TRY(addInstall(builder, release, destination));
    if (!destination.personal) {
        mendLinkTo(builder, destination.toolkit);
        noteEarlierHeaders(builder, destination.toolkit, release->version);
    }
    return builder.finish(installer::Action::Install, release->title());
}

Expected<Plan> planInstallFor(const Machine& machine, const std::shared_ptr<const Release>& release,
                              const Program& program, bool userOnly) {
    PlanBuilder builder(machine, userOnly);
    TRY(addPrivateCopy(builder, release, program));
    return builder.finish(installer::Action::Install, release->title());
}

std::vector<const Installation*> ownInstallations(const Machine& machine) {
    std::vector<const Installation*> own;
    for (const Installation& one : machine.installations)
        if (!anyOf(one.realFiles, [&](const auto& realFile) {
                return machine.owners.of(realFile.second.path).manager != Manager::CudnnSetup;
            }))
            own.push_back(&one);
    return own;
}

Expected<Plan> planUninstall(const Machine& machine, const Installation& installation, bool userOnly) {
    PlanBuilder builder(machine, userOnly);
    const auto isManaged = [&](const Path& path) { return machine.cudnnGroup && machine.cudnnGroup->manages(path); };
    if (isManaged(installation.folder / "libcudnn.so") && installation.forBuilding)
        return refuse(phrase(Text::tr("%1 is the choice of the alternatives group libcudnn."), installation.title()),
                      Text::tr("Undo its install, or select another cuDNN with \"cudnn-setup use\" first."));
    const auto isOurs = [&](const Path& file) { return machine.owners.of(file).manager == Manager::CudnnSetup; };
    const LibraryFolder& folder = *machine.folderAt(installation.folder);
    for (const Library& library : folder.libraries)
        if (library.identity().major() == installation.major && isOurs(library.real) && !isManaged(library.path))
            builder.add(installer::Retire{library.path});
    if (installation.forBuilding)
        for (const auto* files : {&folder.staticLibraries, &installation.headers.files})
            for (const FileFacts& file : *files)
                if (isOurs(file.real))
                    builder.add(installer::Retire{file.path});
    if (!anyOf(machine.installations, [&](const Installation& one) {
            return one.folder == installation.folder && one.major != installation.major;
        })) {
        builder.stopExposing(installation.folder);
        if (const Path prefix = installation.folder.parent_path();
            prefix.parent_path() == machine.caller.dataFolder()) {
            builder.block().forget(prefix);
            builder.add(installer::Retire{prefix / "lib64"});
            // What else the block adds was there for this copy's sake.
            if (!anyOf(builder.block().settings, [](const Block::Setting& one) {
                    return one.variable == "CPATH" || one.variable == "CUDA_HOME";
                }))
                for (const Toolkit& toolkit : machine.toolkits)
                    if (machine.installationIn(toolkit.libraries) == nullptr)
                        builder.block().forget(toolkit.libraries);
        }
    }
    builder.note(Text::tr("The files go into the backup, so this can be undone. History can free that space."));
    return builder.finish(installer::Action::Uninstall, installation.title());
}

} // namespace core

#include "core/planning/own_root.h"

#include "core/base/quoting.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/loader/loader_model.h"
#include "core/planning/root_files.h"
#include "core/planning/toolkit.h"
#include "core/startup/block.h"

namespace core {
namespace {

using remedy::Rank;

/// Whether the release opens a library that only the toolkit has, and that is not found in that context.
bool needsToolkitOnPath(const Machine& machine, const Release& release, const Toolkit& toolkit,
                        const Context& context) {
    const auto isOnlyInToolkit = [&](const std::string& name) {
        return machine.offers(toolkit.libraries, name) && LoaderModel(machine).folderOf(name, context).empty();
    };
    return !toolkit.isAbsent() && !toolkit.isOurs && toolkit.kind != Toolkit::Kind::Conda &&
           std::ranges::any_of(release.dependencies(), [&](const auto& dependency) {
               return std::ranges::any_of(dependency.names, isOnlyInToolkit);
           });
}

/// Whole, for this processor and, if it is NVRTC, with its builtins beside it.
bool isSound(const Path& library, const Disk& disk) {
    const ElfFacts& elf = disk.elf(library);
    const bool hasBuiltins =
        elf.builtins.empty() || disk.elf(library.parent_path() / elf.builtins).state == ElfFacts::State::Whole;
    return elf.state == ElfFacts::State::Whole && !elf.isForeign && hasBuiltins;
}

/// As ~/.local has on Red Hat's systems.
bool hasSeparateLib64(const Path& root, const Disk& disk) {
    return disk.isFolder(root / "lib64") && disk.real(root / "lib64") != root / "lib";
}

/// The folder that env.sh and the modulefile must add; empty if there is none. They serve jobs and other users too, who
/// lack the caller's start-up files.
Expected<Path> toolkitLibrariesFor(const Machine& machine, const Release& release, const Toolkit& toolkit) {
    const Context withoutSettings;
    if (toolkit.isFromModule || !needsToolkitOnPath(machine, release, toolkit, withoutSettings))
        return Path();
    TRY(requireExpressible(toolkit.libraries));
    return toolkit.libraries;
}

Expected<> exposePersonal(PlanBuilder& builder, const Release& release, const Destination& destination) {
    const Machine& machine = builder.machine();
    const Toolkit& toolkit = destination.toolkit;
    const Path root = destination.root(machine.caller);
    const Path libraries = destination.libraries(machine.caller);
    if (!toolkit.isFromModule && needsToolkitOnPath(machine, release, toolkit, machine.newTerminal))
        TRY(builder.exposeInShell(toolkit.libraries, Rank::Last));
    const Toolkit* usual = machine.defaultToolkit();
    const bool canBeSwitchedTo = !toolkit.isAbsent() && !toolkit.isFromModule;
    if (usual != nullptr && canBeSwitchedTo && usual->major() != toolkit.major())
        builder.note(adviseWorkflow(
            {WorkflowName::Switch, toolkit.root},
            phrase(Text::tr("The machine's own toolkit is %1. Unless your terminals select %2, a check will find this "
                            "cuDNN wrong for them."),
                   usual->title(), toolkit.title())));

    if (destination.compiler || machine.disk.isFile(fileListOf(root))) {
        TRY(exposeCompilerInShell(builder, root));
    } else {
        builder.block().add("CMAKE_PREFIX_PATH", root);
        builder.block().add("PKG_CONFIG_PATH", pkgConfigFolderIn(root));
        builder.block().add("CPATH", destination.headers(machine.caller));
        builder.block().add("LIBRARY_PATH", libraries);
        TRY(builder.exposeInShell(libraries, Rank::First));
    }
    const std::vector<SearchFolder>& path = machine.newTerminal.libraryPath;
    if (path.empty() || path.front().written != libraries)
        builder.block().runLast();
    if (builder.rights().permits(installer::EditText{machine.terminal.blockFiles.front().path}))
        builder.note(Text::tr("New terminals will find cuDNN. Those that are open now will not."));
    return {};
}

} // namespace

std::vector<std::string> cudaWheelsNeeded(const Machine& machine, const Release& release,
                                          const Destination& destination) {
    const auto isThere = [&](const std::string& name) {
        const LoaderModel loader(machine);
        if (const Path own = destination.libraries(machine.caller) / name; machine.disk.isFile(own))
            return isSound(own, machine.disk); // The loader would take it even if it is not.
        if (!loader.folderOf(name).empty())
            return true;
        // Without a toolkit, what only a terminal's path leads to, such as conda's, may be gone from it tomorrow.
        const auto hasIt = [&](const Toolkit& toolkit) {
            return toolkit.kind != Toolkit::Kind::Conda && machine.offers(toolkit.libraries, name);
        };
        return !destination.toolkit.isAbsent() &&
               (std::ranges::any_of(machine.toolkits, hasIt) || !loader.folderOf(name, machine.judged).empty());
    };
    std::vector<std::string> wheels;
    for (const probe::HiddenDependency& dependency : release.dependencies())
        if (!std::ranges::any_of(dependency.names, isThere))
            appendOnce(wheels, packagedWith(dependency.names.back())->wheelFor(*release.cudaMajor));
    return wheels;
}

Expected<> requireFreePrefix(const Path& prefix, const Machine& machine) {
    const Disk& disk = machine.disk;
    const Advice another = Text::tr("Name a new or empty folder.");
    TRY(requireExpressible(prefix).map_error([&](const Error& error) { return Error{error.cause, another}; }));
    if (const FileFacts nearest = disk.foldersDownTo(prefix).back(); !nearest.writableByCaller)
        return refuse(
            phrase(Text::tr("You cannot write to %1, and a prefix is made as you, even under sudo."), nearest.path),
            adviseCommand(phrase("sudo install -d -o %1 %2", machine.caller.user, shellWord(prefix.native())),
                          Text::tr("Name a folder of your own, or make this one yours.")));
    for (const Path& folder : {prefix, prefix / "lib", prefix / "include"})
        if (const installer::Node& node = disk.entryAt(folder).node;
            node.exists() && node.kind != installer::Node::Kind::Folder)
            return refuse(phrase(Text::tr("%1 is a file or a link, where a folder is needed."), folder), another);
    if (hasSeparateLib64(prefix, disk) && std::ranges::any_of(disk.namesIn(prefix / "lib64"), isCudnnName))
        return refuse(
            phrase(Text::tr("%1 holds another cuDNN, which builds would mix with this one."), prefix / "lib64"),
            another);
    for (const Path& file : rootFilesIn(prefix))
        if (disk.entryAt(file).node.exists() && !isOurRootFile(disk, file))
            return refuse(phrase(Text::tr("%1 is there already, and is not cuDNN Setup's."), file), another);
    return {};
}

Expected<> completeOwnRoot(PlanBuilder& builder, const Release& release, const Destination& destination) {
    const Machine& machine = builder.machine();
    const Toolkit& toolkit = destination.toolkit;
    const Path root = destination.root(machine.caller);
    const Path toolkitLibraries = TRY(toolkitLibrariesFor(machine, release, toolkit));
    TRY(placeRootFiles(builder, root, release.build(), toolkitLibraries));
    if (hasSeparateLib64(root, machine.disk))
        builder.note(phrase(Text::tr("%1 is a folder of its own, and stays as it is. Have your builds look in %2."),
                            root / "lib64", root / "lib"));
    TRY(placeLicence(builder, root, "cudnn", release.licence.toStdString()));
    if (destination.compiler)
        TRY(placeToolkit(builder, *destination.compiler, root));
    for (const SharedComponent& library : destination.cudaLibraries)
        TRY(placeComponent(builder, root, library));
    if (toolkit.isAbsent() && !destination.cudaLibraries.empty())
        builder.note(adviseWorkflow(
            {.name = WorkflowName::Install, .prefix = destination.prefix, .withCompiler = true},
            phrase(Text::tr("With no toolkit of %1, the libraries that cuDNN opens come along. That is enough to "
                            "run programs. To compile one, install the compiler too."),
                   toolkit.title())));
    if (toolkit.isFromModule && needsToolkitOnPath(machine, release, toolkit, machine.newTerminal))
        builder.note(moduleReminder(toolkit));
    if (destination.personal)
        return exposePersonal(builder, release, destination);
    if (!toolkitLibraries.empty())
        builder.note(phrase(Text::tr("cuDNN also opens libraries in %1, so env.sh and the modulefile add that folder."),
                            toolkitLibraries));
    return {};
}

QString moduleReminder(const Toolkit& toolkit) {
    return phrase(Text::tr("%1 comes from a module. Load that module wherever you use this cuDNN."), toolkit.title());
}

} // namespace core

#include "core/planning/uninstall.h"

namespace core {
namespace {

using installer::Retire;

bool isOurs(const Path& file, const Machine& machine) {
    return machine.owners.of(file).manager == Manager::CudnnSetup;
}

bool isInSelectedToolkit(const Installation& copy, const Machine& machine) {
    return machine.selected() != nullptr && copy.folder == machine.selected()->libraries;
}

bool matches(const Installation& copy, const UninstallChoice& choice, const Machine& machine) {
    if (anyOf(copy.realFiles, [&](const auto& entry) { return !isOurs(entry.second.path, machine); }))
        return false;
    const std::optional<Version> version = Version::parse(choice.version);
    const bool hasThatVersion = version && copy.version && copy.version->startsWith(version->first(3));
    if (!choice.version.empty() && !hasThatVersion)
        return false;
    if (choice.personalOnly)
        return machine.isPersonal(copy);
    return !choice.selectedToolkitOnly || isInSelectedToolkit(copy, machine);
}

void retireFiles(PlanBuilder& builder, const Installation& copy) {
    const Machine& machine = builder.machine();
    const LibraryFolder& folder = *machine.folderAt(copy.folder);
    for (const Library& library : folder.libraries)
        if (library.identity().major() == copy.major && isOurs(library.real, machine) &&
            !machine.isManagedLink(library.path))
            builder.add(Retire{library.path});
    if (!copy.forBuilding)
        return;
    for (const std::vector<FileFacts>* files : {&folder.staticLibraries, &copy.headers.files})
        for (const FileFacts& file : *files)
            if (isOurs(file.real, machine))
                builder.add(Retire{file.path});
}

void forgetPersonalPrefix(PlanBuilder& builder, const Path& prefix) {
    const Machine& machine = builder.machine();
    BlockPlan& block = builder.block();
    block.forget(prefix);
    if (machine.disk.isLink(prefix / "lib64"))
        builder.add(Retire{prefix / "lib64"});
    // A toolkit's folder is in the block for the sake of a personal copy, or because the user selected that toolkit.
    const bool stillHasAReason = anyOf(block.block().settings, [](const Block::Setting& setting) {
        return setting.variable == "CPATH" || setting.variable == "CUDA_HOME";
    });
    if (stillHasAReason)
        return;
    for (const Toolkit& toolkit : machine.toolkits)
        if (machine.installationIn(toolkit.libraries) == nullptr)
            block.forget(toolkit.libraries);
}

} // namespace

Expected<Installation> copyToUninstall(const Machine& machine, const UninstallChoice& choice) {
    std::vector<const Installation*> own;
    for (const Installation& copy : machine.installations)
        if (matches(copy, choice, machine))
            own.push_back(&copy);
    if (own.empty())
        return refuse(Text::tr("cuDNN Setup has installed no such cuDNN here, and removes only what it installed."),
                      adviseWorkflow({WorkflowName::ListCopies}, Text::tr("The list of copies shows who owns each.")));
    const auto likelihood = [&](const Installation* copy) {
        return std::tuple(isInSelectedToolkit(*copy, machine), copy == machine.main(), machine.isPersonal(*copy));
    };
    std::stable_sort(own.begin(), own.end(), [&](auto* a, auto* b) { return likelihood(a) > likelihood(b); });
    if (own.size() > 1 && likelihood(own[0]) == likelihood(own[1]))
        return refuse(phrase(Text::tr("Both %1 in %2 and %3 in %4 were installed by cuDNN Setup."), own[0]->title(),
                             own[0]->folder, own[1]->title(), own[1]->folder),
                      {Text::tr("Name the version, or the toolkit."), {action::ChooseToolkit{}}});
    return *own.front();
}

Expected<Plan> planUninstall(const Machine& machine, const Installation& copy, Privilege privilege) {
    if (copy.forBuilding && machine.isManagedLink(copy.folder / "libcudnn.so"))
        return refuse(phrase(Text::tr("%1 is the choice of the alternatives group libcudnn."), copy.title()),
                      Text::tr("Undo its install, or switch to another cuDNN first."));
    PlanBuilder builder(machine, privilege);
    builder.block().tolerateReadOnlyFiles();
    retireFiles(builder, copy);
    const bool anotherMajorStays = anyOf(machine.installations, [&](const Installation& other) {
        return other.folder == copy.folder && other.major != copy.major;
    });
    if (!anotherMajorStays) {
        builder.stopExposing(copy.folder);
        if (const Path prefix = copy.folder.parent_path(); prefix.parent_path() == machine.caller.dataFolder())
            forgetPersonalPrefix(builder, prefix);
    }
    builder.note(Text::tr("The files go into the backup, so this can be undone. History can free that space."));
    return builder.finish(installer::Action::Uninstall, copy.title());
}

} // namespace core

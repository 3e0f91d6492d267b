#include "core/planning/uninstall.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/headers.h"
#include "core/planning/for_program.h"
#include "core/planning/root_files.h"
#include "core/planning/toolkit.h"

namespace core {
namespace {

using installer::Retire;

bool isOurs(const Path& file, const Machine& machine) {
    return machine.owners.of(file).manager == Manager::CudnnSetup;
}

bool isOurs(const Installation& copy, const Machine& machine) {
    return !std::ranges::any_of(copy.realFiles, [&](const auto& entry) { return !isOurs(entry.second.path, machine); });
}

bool isPackaged(const Path& file, const Machine& machine) {
    return machine.owners.of(file).isPackaged();
}

/// Older PyTorch wheels carry cuDNN in torch/lib, and the scan reads only the records of cuDNN's own wheels.
bool isInPythonPackage(const Installation& copy, const Machine& machine) {
    const bool isBelowSite =
        contains(copy.folder, Path("site-packages")) || contains(copy.folder, Path("dist-packages"));
    return isBelowSite && !isOurs(copy, machine);
}

/// A prefix that the user has not named. The scan finds one by itself in /opt, or once its env.sh has been read.
bool isInUnnamedPrefix(const Installation& copy, const Machine& machine) {
    const Path root = copy.folder.parent_path();
    return machine.namedPrefix.empty() && isOurs(root / "env.sh", machine) &&
           !isWithin(root, machine.caller.dataFolder());
}

bool isInSelectedToolkit(const Installation& copy, const Machine& machine) {
    return machine.selected() != nullptr && copy.folder == machine.selected()->libraries;
}

bool matches(const Installation& copy, const UninstallChoice& choice, const Machine& machine) {
    if (!machine.namedPrefix.empty() && copy.folder != machine.namedPrefix / "lib")
        return false;
    if (!choice.folder.empty() && copy.folder != choice.folder)
        return false;
    // Another's copy is taken only if it is plainly the one that is meant.
    const bool isMeant = !choice.version.empty() || choice.selectedToolkitOnly || &copy == machine.main();
    if (!isOurs(copy, machine) && !isMeant)
        return false;
    const std::optional<Version> version = Version::parse(choice.version);
    const bool hasThatVersion = version && copy.version && copy.version->startsWith(version->first(3));
    if (!choice.version.empty() && !hasThatVersion)
        return false;
    if (choice.personalOnly)
        return machine.isPersonal(copy);
    return !choice.selectedToolkitOnly || isInSelectedToolkit(copy, machine);
}

/// Two library folders may share one include folder, as /usr/local/lib and /usr/local/lib64 do.
bool headersServeAnother(const Installation& copy, const Machine& machine) {
    return std::ranges::any_of(machine.installations, [&](const Installation& other) {
        const bool sharesThem = other.folder != copy.folder && other.headers.folder == copy.headers.folder;
        return sharesThem && (copy.headers.version != copy.version || copy.headers.version == other.version);
    });
}

void retireFiles(PlanBuilder& builder, const Installation& copy) {
    const Machine& machine = builder.machine();
    const bool wasCopiedIn = !isOurs(copy, machine);
    const auto mayGo = [&](const FileFacts& file) {
        if (!wasCopiedIn)
            return isOurs(file.real, machine);
        return !isPackaged(file.path, machine) && !machine.isManagedLink(file.path);
    };
    const LibraryFolder& folder = *machine.folderAt(copy.folder);
    for (const Library& library : folder.libraries)
        if (library.identity().major() == copy.major && mayGo(library) && !machine.isManagedLink(library.path))
            builder.add(Retire{library.path});
    if (!copy.forBuilding)
        return;
    for (const FileFacts& file : folder.staticLibraries)
        if (mayGo(file))
            builder.add(Retire{file.path});
    if (headersServeAnother(copy, machine))
        return;
    for (const FileFacts& header : copy.headers.files)
        if (mayGo(header) && (!wasCopiedIn || isNvidiasHeader(machine.disk, header.path)))
            builder.add(Retire{header.path});
}

/// What came with cuDNN into a root of its own. No record tells of it once the folder has been moved, so a library of
/// CUDA's is also known by the licence that we put with it.
void emptyRoot(PlanBuilder& builder, const Path& root, const Installation& copy) {
    const Machine& machine = builder.machine();
    const Disk& disk = machine.disk;
    retireToolkit(builder, root);
    std::set<Path> licences{licenceFileIn(root, "cudnn")};
    for (const std::string& name : disk.namesIn(root / "lib")) {
        const CudaLibrary* library = isCudnnName(name) ? nullptr : packagedWith(name);
        if (library == nullptr)
            continue;
        const Path licence = licenceFileIn(root, library->wheelFor(copy.cudaMajor.value_or(0)));
        if (isOurs(root / "lib" / name, machine) || disk.isFile(licence)) {
            builder.add(Retire{root / "lib" / name});
            licences.insert(licence);
        }
    }
    for (const Path& licence : licences)
        if (disk.isFile(licence))
            builder.add(Retire{licence});
    for (const Path& file : rootFilesIn(root))
        if (isOurRootFile(disk, file))
            builder.add(Retire{file});
    // Other software in the folder may need the link, as a virtual environment does.
    const bool isShared = std::ranges::any_of(disk.namesIn(root / "lib"), [&](const std::string& name) {
        return packagedWith(name) == nullptr && !installer::isCudnnFileName(name) &&
               !builder.changes(root / "lib" / name) &&
               !contains(std::array{"cmake", "pkgconfig", "stubs", ".cudnn-setup"}, name);
    });
    if (!isShared && disk.facts(root / "lib64").target == "lib")
        builder.add(Retire{root / "lib64"});
}

void forgetPersonalPrefix(PlanBuilder& builder, const Path& prefix) {
    const Machine& machine = builder.machine();
    BlockPlan& block = builder.block();
    block.forget(prefix);
    // A toolkit's folder is in the block for the sake of a personal copy, or because the user selected that toolkit.
    const bool stillHasAReason = std::ranges::any_of(block.block().settings, [](const Block::Setting& setting) {
        return setting.variable == "CMAKE_PREFIX_PATH" || setting.variable == "CPATH" ||
               setting.variable == "CUDA_HOME";
    });
    if (stillHasAReason)
        return;
    for (const Toolkit& toolkit : machine.toolkits)
        if (machine.installationIn(toolkit.libraries) == nullptr)
            block.forget(toolkit.libraries);
}

void retireIfPresent(PlanBuilder& builder, const Path& file) {
    if (builder.machine().disk.entryAt(file).node.exists())
        builder.add(Retire{file});
}

void retireCompiler(PlanBuilder& builder, const Path& root) {
    builder.block().tolerateReadOnlyFiles();
    builder.block().forget(root);
    builder.takeAsOwn(root);
    retireToolkit(builder, root);
    retireIfPresent(builder, root / "lib64");
}

/// Whatever else the .pth file loads may be the cure of another fault.
void stopPreloadingWhatGoes(PlanBuilder& builder, const Program& environment, const std::vector<Path>& companions) {
    const Disk& disk = builder.machine().disk;
    std::vector<Preload> preloads = preloadsIn(disk.text(environment.preloadFile()));
    if (std::erase_if(preloads, [&](const Preload& one) { return builder.changes(one.file); }) == 0)
        return;
    // Another cuDNN that stays may have come to rely on them.
    const auto isCudnn = [](const Preload& one) { return isCudnnName(one.file.filename().native()); };
    if (std::ranges::none_of(preloads, isCudnn))
        std::erase_if(preloads, [&](const Preload& one) { return contains(companions, one.file); });
    if (preloads.empty())
        builder.add(Retire{environment.preloadFile()});
    else
        builder.add(preloadEdit(disk, environment, preloads));
}

} // namespace

Expected<Installation> copyToUninstall(const Machine& machine, const UninstallChoice& choice) {
    std::vector<const Installation*> own;
    const Installation* packaged = nullptr;
    const Installation* inPrefix =
        findIf(machine.prefixCopies, [&](const Installation& copy) { return matches(copy, choice, machine); });
    for (const Installation& copy : machine.installations) {
        if (!matches(copy, choice, machine))
            continue;
        if (isInPythonPackage(copy, machine) || std::ranges::any_of(copy.realFiles, [&](const auto& entry) {
                return isPackaged(entry.second.path, machine);
            }))
            packaged = &copy;
        else if (isInUnnamedPrefix(copy, machine))
            inPrefix = &copy;
        else
            own.push_back(&copy);
    }
    // Whoever has installed into a prefix more likely means that copy than someone else's.
    const bool hasOneOfOurs =
        std::ranges::any_of(own, [&](const Installation* copy) { return isOurs(*copy, machine); });
    if (inPrefix != nullptr && !hasOneOfOurs)
        return refuse(phrase(Text::tr("You may mean %1 in %2. Name that folder, or the toolkit of another copy."),
                             inPrefix->title(), inPrefix->folder.parent_path()),
                      adviseWorkflow({.name = WorkflowName::Uninstall, .prefix = inPrefix->folder.parent_path()}));
    if (own.empty() && packaged != nullptr && packaged->owner.isPackaged())
        return refuse(phrase(Text::tr("%1 in %2 belongs to the package %3."), packaged->title(), packaged->folder,
                             packaged->owner.package),
                      adviseCommand(packaged->owner.removeCommand(), Text::tr("Remove it with its package manager.")));
    if (own.empty() && packaged != nullptr)
        return refuse(phrase(Text::tr("%1 in %2 is part of a package."), packaged->title(), packaged->folder),
                      Text::tr("Remove it with its package manager."));
    if (own.empty())
        return refuse(Text::tr("There is no such cuDNN to uninstall."),
                      adviseWorkflow({WorkflowName::ListCopies}, Text::tr("The list of copies shows who owns each.")));
    const auto likelihood = [&](const Installation* copy) {
        return std::tuple(isOurs(*copy, machine), isInSelectedToolkit(*copy, machine), copy == machine.main(),
                          machine.isPersonal(*copy));
    };
    std::stable_sort(own.begin(), own.end(), [&](auto* a, auto* b) { return likelihood(a) > likelihood(b); });
    if (own.size() > 1 && likelihood(own[0]) == likelihood(own[1]))
        return refuse(phrase(Text::tr("Either %1 in %2 or %3 in %4 could be meant."), own[0]->title(), own[0]->folder,
                             own[1]->title(), own[1]->folder),
                      {Text::tr("Name the version, or the toolkit."), {action::ChooseToolkit{}}});
    return *own.front();
}

Expected<Plan> planUninstall(const Machine& machine, const Installation& copy, Privilege privilege) {
    if (copy.forBuilding && machine.isManagedLink(copy.folder / "libcudnn.so"))
        return refuse(phrase(Text::tr("%1 is the choice of the alternatives group libcudnn."), copy.title()),
                      Text::tr("Undo its install, or switch to another cuDNN first."));
    PlanBuilder builder(machine, privilege);
    builder.block().tolerateReadOnlyFiles();
    if (!machine.namedPrefix.empty())
        builder.takeAsOwn(machine.namedPrefix);
    const Path root = copy.folder.parent_path();
    const bool isOurRoot = isOurRootFile(machine.disk, cmakeConfigIn(root));
    if (!isOurs(copy, machine) && !isOurRoot)
        builder.note(Text::tr("cuDNN Setup did not install this copy, and no package owns it."));
    retireFiles(builder, copy);
    const bool anotherMajorStays = std::ranges::any_of(machine.installations, [&](const Installation& other) {
        return other.folder == copy.folder && other.major != copy.major;
    });
    if (!anotherMajorStays) {
        builder.stopExposing(copy.folder);
        const bool isPersonalRoot = root.parent_path() == machine.caller.dataFolder();
        if (isPersonalRoot || isOurRoot) {
            builder.takeAsOwn(root);
            emptyRoot(builder, root, copy);
            builder.tidy(root);
        }
        if (isPersonalRoot)
            forgetPersonalPrefix(builder, root);
        else if (machine.disk.isFile(fileListOf(root))) // "use" may have selected it.
            builder.block().forget(root);
    }
    return builder.finish(installer::Action::Uninstall, copy.title());
}

Expected<Plan> planUninstallCompiler(const Machine& machine, const Path& root, const QString& title) {
    PlanBuilder builder(machine, Privilege::OwnFilesOnly);
    retireCompiler(builder, root);
    builder.tidy(root);
    return builder.finish(installer::Action::Uninstall, title);
}

Expected<Plan> planUninstallFromEnvironment(const Machine& machine, const EnvironmentRemoval& removal) {
    const Program& environment = *machine.focus();
    TRY(requireWritable(environment, machine));
    PlanBuilder builder(machine, Privilege::OwnFilesOnly);
    builder.takeAsOwn(environment.ownSite());
    for (const Path& file : removal.files)
        builder.add(Retire{file});
    stopPreloadingWhatGoes(builder, environment, removal.companions);
    if (!removal.compiler.empty()) {
        retireCompiler(builder, removal.compiler);
        retireIfPresent(builder, environment.toolkitFile());
    }
    builder.tidy(environment.ownToolkit().parent_path());
    Plan plan = TRY(builder.finish(installer::Action::Uninstall, removal.titles.join(" + ")));
    for (Regression& regression : plan.regressions) // It would keep the environment on the copy that goes.
        regression.protection.reset();
    return plan;
}

} // namespace core

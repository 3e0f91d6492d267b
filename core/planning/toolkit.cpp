#include "core/planning/toolkit.h"

#include "core/base/resources.h"
#include "core/cudnn/toolkit_parts.h"
#include "core/diagnosis/system/system_packages.h"
#include "core/planning/driver_stub.h"
#include "core/planning/for_program.h"
#include "core/planning/placement.h"
#include "core/planning/root_files.h"
#include "core/startup/block.h"
#include "core/startup/toolkit_pth.h"

#include <QRegularExpression>

namespace core {
namespace {

constexpr const char* fileListHeading = "# Written by cuDNN Setup: the files of this toolkit, format 1.\n";

/// The gcc to use in place of the usual one, if that is too new and another will do.
std::optional<Gcc> substituteGcc(std::optional<int> newestGcc, const BuildTools& tools) {
    const Gcc* fitting = gccWithin(newestGcc, tools);
    const bool isUsual = fitting != nullptr && tools.usualGcc && fitting == &*tools.usualGcc;
    return fitting == nullptr || isUsual ? std::nullopt : std::optional(*fitting);
}

/// Where two have a file of one name, as a shared wheel and a download may, only the later one keeps it.
Components withoutOverlaps(const Components& components) {
    Components apart;
    std::set<Path> taken;
    for (auto next = components.rbegin(); next != components.rend(); ++next) {
        Component own = **next;
        const auto isTaken = [&](const auto& entry) { return !taken.insert(entry.first).second; };
        std::erase_if(own.files, isTaken);
        std::erase_if(own.links, isTaken);
        apart.insert(apart.begin(), std::make_shared<const Component>(std::move(own)));
    }
    return apart;
}

std::set<Path> placesOf(const Components& components) {
    std::set<Path> places;
    for (const SharedComponent& component : components) {
        for (const auto& [place, content] : component->files)
            places.insert(place);
        for (const auto& [place, target] : component->links)
            places.insert(place);
    }
    return places;
}

/// What NVIDIA's installer has and its wheels lack: the linker's names, a stub of the driver, and the version.
Component completionOf(const ToolkitRelease& toolkit, Cpu cpu) {
    static const QRegularExpression versioned(R"(^(lib/[^/]+\.so)(\.\d+)+$)");
    const std::set<Path> places = placesOf(toolkit.components);
    Component completion{.needsLicence = false};
    // In order of name the SONAME comes first.
    for (const Path& place : places)
        if (const Path plain = versioned.match(toText(place)).captured(1).toStdString();
            !plain.empty() && !places.contains(plain))
            completion.links.try_emplace(plain, place.filename());
    if (const Path stub = "lib/stubs/libcuda.so"; !places.contains(stub))
        completion.files[stub] = contentWith(driverStubFor(toolkit.driverHeader, cpu));
    completion.files["version.json"] =
        contentWith(phrase(R"({"cuda": {"name": "CUDA SDK", "version": "%1"}})", toolkit.version).toStdString() + "\n");
    return completion;
}

/// A script takes nvcc's place, so that it gets this gcc and no other program does. -ccbin still outranks that.
SharedComponent withGcc(const SharedComponent& original, const Gcc& gcc) {
    if (!original->has("bin/nvcc"))
        return original;
    Component component = *original;
    const auto rename = [](auto& entries) {
        if (auto entry = entries.extract("bin/nvcc")) {
            entry.key() = "bin/nvcc-itself";
            entries.insert(std::move(entry));
        }
    };
    rename(component.files);
    rename(component.links);
    (component.files["bin/nvcc"] = contentWith(builtInText("cuda/nvcc").toStdString())).isProgram = true;
    component.links["nvvm/bin/gcc"] = gcc.c;
    component.links["nvvm/bin/g++"] = gcc.cxx;
    return std::make_shared<const Component>(std::move(component));
}

void chooseGcc(PlanBuilder& builder, const ToolkitRelease& toolkit, Components& components) {
    const Machine& machine = builder.machine();
    if (gccWithin(toolkit.newestGcc, machine.buildTools) == nullptr)
        builder.note(
            prefaced(phrase(Text::tr("%1 cannot compile until this machine has a gcc that it takes."), toolkit.title()),
                     gccPackageAdvice(toolkit.newestGcc, machine)));
    const std::optional<Gcc> gcc = substituteGcc(toolkit.newestGcc, machine.buildTools);
    if (!gcc)
        return;
    builder.note(phrase(Text::tr("%1 will use %2, since it does not take this machine's usual gcc."), toolkit.title(),
                        gcc->title()));
    for (SharedComponent& component : components)
        component = withGcc(component, *gcc);
}

Expected<> requireNoOtherToolkit(const Disk& disk, const Path& root) {
    const auto exists = [&](const char* mark) { return disk.entryAt(root / mark).node.exists(); };
    if (disk.isFile(fileListOf(root)) || std::ranges::none_of(installer::toolkitMarks, exists))
        return {};
    return refuse(phrase(Text::tr("%1 holds another CUDA toolkit, which would be mixed with this one."), root),
                  Text::tr("Name a new or empty folder."));
}

/// The links that lead from an environment's toolkit to a cuDNN that was installed for that environment.
SharedComponent linksToOwnCudnn(const Disk& disk, const Path& root) {
    Component kept{.needsLicence = false};
    for (const Path& file : toolkitFilesIn(disk, root)) {
        const Path target = (file.parent_path() / disk.entryAt(file).node.target).lexically_normal();
        if (isPrivateCopy(target.parent_path()) && disk.isFile(file))
            kept.links[file.lexically_relative(root)] = target;
    }
    return std::make_shared<const Component>(std::move(kept));
}

/// nvcc hands its own folder to a shell, between double quotes.
Expected<> requireNameThatNvccTakes(const Path& root) {
    const size_t special = root.native().find_first_of("$`\"\\");
    if (special == std::string::npos)
        return {};
    return refuse(phrase(Text::tr("nvcc cannot work in %1, because its name contains %2."), root,
                         root.native().substr(special, 1)),
                  Text::tr("Use a folder with a plainer name. XDG_DATA_HOME moves a personal install."));
}

} // namespace

std::vector<Path> toolkitFilesIn(const Disk& disk, const Path& root) {
    std::vector<Path> files;
    for (const std::string& line : split(disk.text(fileListOf(root)), "\n")) {
        const Path file = (root / trimmed(line)).lexically_normal();
        if (!line.starts_with('#') && file.has_filename() && isWithin(file, root))
            files.push_back(file);
    }
    return files;
}

Expected<> placeToolkit(PlanBuilder& builder, const ToolkitRelease& toolkit, const Path& root) {
    const Disk& disk = builder.machine().disk;
    TRY(requireNoOtherToolkit(disk, root));
    TRY(requireNameThatNvccTakes(root));
    Components components = withoutOverlaps(toolkit.components);
    components.push_back(std::make_shared<const Component>(completionOf(toolkit, builder.machine().platform.cpu)));
    chooseGcc(builder, toolkit, components);
    std::set<Path> places = placesOf(components);
    for (const SharedComponent& component : components) {
        TRY(placeComponent(builder, root, component));
        if (!component->licence.empty())
            places.insert(licenceFileIn({}, component->project));
    }
    if (!disk.entryAt(root / "lib64").node.exists())
        builder.add(installer::PutLink{root / "lib64", "lib"});
    for (const Path& old : toolkitFilesIn(disk, root))
        if (!places.contains(old.lexically_relative(root)) && disk.entryAt(old).node.exists())
            builder.add(installer::Retire{old});
    for (const QString& note : toolkit.notes)
        builder.note(note);
    return placeFile(builder, fileListOf(root),
                     contentWith(fileListHeading + joined(places, "\n").toStdString() + "\n"));
}

void retireToolkit(PlanBuilder& builder, const Path& root) {
    const Disk& disk = builder.machine().disk;
    std::vector<Path> files = toolkitFilesIn(disk, root);
    files.push_back(fileListOf(root));
    for (const Path& file : files)
        if (disk.entryAt(file).node.exists())
            builder.add(installer::Retire{file});
}

Expected<> exposeCompilerInShell(PlanBuilder& builder, const Path& root) {
    TRY(requireExpressible(root));
    BlockPlan& block = builder.block();
    block.takeAsWholeToolkit(root);
    block.add("CMAKE_PREFIX_PATH", root);
    block.add("PKG_CONFIG_PATH", pkgConfigFolderIn(root));
    // CPATH would outrank the headers of any other toolkit that a build names with -isystem, as CMake does.
    block.forget(root / "include");
    block.add("C_INCLUDE_PATH", root / "include");
    block.add("CPLUS_INCLUDE_PATH", root / "include");
    block.add("LIBRARY_PATH", root / "lib/stubs");
    block.add("LIBRARY_PATH", root / "lib");
    block.add("PATH", root / "bin");
    const std::optional<Nvcc>& now = builder.machine().buildTools.onPath;
    if (now && now->root != root)
        block.runLast();
    return builder.exposeInShell(root / "lib", remedy::Rank::First);
}

Expected<> addToolkitFor(PlanBuilder& builder, ToolkitRelease toolkit, const Program& environment,
                         const SharedComponent& linksToNewCudnn) {
    const Disk& disk = builder.machine().disk;
    const Path root = disk.realToBe(environment.ownToolkit());
    toolkit.components.push_back(linksToNewCudnn ? linksToNewCudnn : linksToOwnCudnn(disk, root));
    TRY(giveToolkit(builder, environment, root, toolkit.newestGcc));
    return placeToolkit(builder, toolkit, root);
}

Expected<> giveToolkit(PlanBuilder& builder, const Program& environment, const Path& root,
                       std::optional<int> newestGcc) {
    const Machine& machine = builder.machine();
    const BuildTools& tools = machine.buildTools;
    TRY(requireWritable(environment, machine));
    builder.takeAsOwn(environment.ownSite());
    const installer::EditText edit = toolkitEdit(machine.disk, environment, root, substituteGcc(newestGcc, tools));
    if (edit.hunks.front().before != edit.hunks.front().after)
        builder.add(edit);
    if (!tools.homeVariable.empty() && machine.disk.real(tools.home()) != root)
        builder.note(phrase(Text::tr("Your %1 names %2, and builds will go on using that until you unset it."),
                            tools.homeVariable, tools.home()));
    return {};
}

} // namespace core

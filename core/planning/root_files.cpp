#include "core/planning/root_files.h"

#include "core/base/quoting.h"
#include "core/base/resources.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/planning/placement.h"

namespace core {
namespace {

/// Each file, with the name of its template.
std::map<Path, QString> templatesFor(const Path& root) {
    return {{root / "env.sh", "env.sh"},
            {root / "modulefiles/cudnn", "modulefile"},
            {cmakeConfigIn(root), "cudnn-config.cmake"},
            {cmakeConfigIn(root).replace_filename("cudnn-config-version.cmake"), "cudnn-config-version.cmake"},
            {pkgConfigFolderIn(root) / "cudnn.pc", "cudnn.pc"}};
}

/// A personal folder goes on LD_LIBRARY_PATH, which outranks a wheel's RUNPATH.
void noteEnvironmentsWithTheirOwn(PlanBuilder& builder, const Component& package) {
    const Machine& machine = builder.machine();
    const auto isLoaded = [](const auto& file) { return cudaLibraryNamed(file.first.filename().native()) != nullptr; };
    if (std::ranges::none_of(package.files, isLoaded))
        return;
    std::vector<Path> environments;
    for (const Program& program : machine.programs)
        if (program.package(package.project) != nullptr)
            environments.push_back(machine.caller.shortened(program.location()));
    if (!environments.empty())
        //: %1 is a package, and %2 a list of environments.
        builder.note(
            phrase(Text::tr("From new terminals, these environments may get this %1 in place of their own: %2. "
                            "Check them afterwards."),
                   package.project, joined(environments)));
}

} // namespace

std::vector<Path> rootFilesIn(const Path& root) {
    std::vector<Path> files;
    for (const auto& [file, name] : templatesFor(root))
        files.push_back(file);
    return files;
}

Path cmakeConfigIn(const Path& root) {
    return root / "lib/cmake/cudnn/cudnn-config.cmake"; // In lower case, it answers to CUDNN and to cuDNN.
}

Path pkgConfigFolderIn(const Path& root) {
    return root / "lib/pkgconfig";
}

bool isOurRootFile(const Disk& disk, const Path& file) {
    return disk.text(file).find("# Written by cuDNN Setup") != std::string::npos;
}

Expected<> placeRootFiles(PlanBuilder& builder, const Path& root, const Build& cudnn, const Path& toolkitLibraries) {
    if (!builder.machine().disk.entryAt(root / "lib64").node.exists())
        builder.add(installer::PutLink{root / "lib64", "lib"});
    for (const auto& [file, name] : templatesFor(root)) {
        const auto quoted = name == "modulefile" ? tclQuoted : shellQuoted;
        const QString text = builtInText("prefix/" + name)
                                 .replace("@VERSION@", cudnn.version.value_or(Version()).toString())
                                 .replace("@CUDA@", cudnn.cudaMajor ? toText(*cudnn.cudaMajor) : "")
                                 .replace("@TOOLKIT@", toText(quoted(toolkitLibraries.native())));
        TRY(placeFile(builder, file, contentWith(text.toStdString())));
    }
    return {};
}

Path licenceFileIn(const Path& root, const std::string& project) {
    return root / "share/licenses" / project / "LICENSE";
}

Expected<> placeLicence(PlanBuilder& builder, const Path& root, const std::string& project, const std::string& text) {
    return text.empty() ? Expected<>() : placeFile(builder, licenceFileIn(root, project), contentWith(text));
}

Expected<> placeComponent(PlanBuilder& builder, const Path& root, const SharedComponent& component) {
    bool bringsAFile = false;
    for (const auto& [place, content] : component->files) {
        TRY(placeFile(builder, root / place, content));
        bringsAFile = bringsAFile || builder.changes(root / place);
    }
    for (const auto& [place, target] : component->links) {
        // A relative link into the same environment outlasts its move.
        const bool isIntoWheels = target.is_absolute() && target.native().find("-packages/") != std::string::npos;
        placeLink(builder, root / place,
                  isIntoWheels ? target.lexically_relative((root / place).parent_path()) : target);
    }
    if (bringsAFile)
        builder.use(component);
    if (bringsAFile && root.parent_path() == builder.machine().caller.dataFolder())
        noteEnvironmentsWithTheirOwn(builder, *component);
    return placeLicence(builder, root, component->project, component->licence);
}

} // namespace core

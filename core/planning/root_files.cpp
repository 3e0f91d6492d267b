#include "core/planning/root_files.h"

#include "core/base/quoting.h"
#include "core/base/resources.h"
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
void noteEnvironmentsWithTheirOwn(PlanBuilder& builder, const CudaPackage& package) {
    const Machine& machine = builder.machine();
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

Expected<> placeRootFiles(PlanBuilder& builder, const Path& root, const Version& version,
                          const Path& toolkitLibraries) {
    if (!builder.machine().disk.entryAt(root / "lib64").node.exists())
        builder.add(installer::PutLink{root / "lib64", "lib"});
    for (const auto& [file, name] : templatesFor(root)) {
        const auto quoted = name == "modulefile" ? tclQuoted : shellQuoted;
        const QString text = builtInText("prefix/" + name)
                                 .replace("@VERSION@", version.toString())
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

Expected<> placeCudaPackage(PlanBuilder& builder, const Path& root, const std::shared_ptr<const CudaPackage>& package) {
    builder.use(package);
    if (isWithin(root, builder.machine().caller.dataFolder()))
        noteEnvironmentsWithTheirOwn(builder, *package);
    for (const auto& [name, content] : package->libraries)
        TRY(placeFile(builder, root / "lib" / name, content));
    return placeLicence(builder, root, package->project, package->licence);
}

} // namespace core

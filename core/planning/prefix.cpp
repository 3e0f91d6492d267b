#include "core/planning/prefix.h"

#include "core/planning/placement.h"
#include "core/planning/root_files.h"
#include "installer/plan/digest.h"

namespace core {
namespace {

/// Links go to the names that survive an upgrade, and not to the fully named files.
std::map<Path, Path> linksTo(const Installation& copy, const Machine& machine) {
    const Path root = linkRootOf(machine);
    std::map<Path, Path> links;
    for (const auto& [stem, file] : copy.realFiles) {
        const LibraryName name{stem};
        const std::string soname = name.soname(copy.major);
        links[root / "lib" / soname] = copy.folder / soname;
        links[root / "lib" / name.linkerName()] = soname;
    }
    if (const LibraryFolder* folder = machine.folderAt(copy.folder))
        for (const FileFacts& file : folder->staticLibraries)
            links[root / "lib" / file.fileName()] = file.path;
    for (const FileFacts& header : copy.headers.files)
        links[root / "include" / header.fileName()] = header.path;
    return links;
}

} // namespace

const Installation* copyForBuilding(const Machine& machine) {
    const Program* program = machine.focus();
    if (program == nullptr)
        return machine.main();
    for (const Need& need : program->needs)
        for (const auto* copies : {&machine.programCopies, &machine.installations})
            if (const Installation* copy = findIf(*copies, [&](const Installation& one) { return need.loads(one); }))
                return copy;
    // An environment may have the wheel and no framework, just to build against it.
    const auto isItsOwn = [&](const Installation& copy) {
        return program->isPython() && isWithin(copy.folder, program->prefix);
    };
    const Installation* own = findIf(machine.programCopies, isItsOwn);
    return own != nullptr || std::ranges::any_of(program->needs, std::mem_fn(&Need::usesCudnn)) ? own : machine.main();
}

Path linkRootOf(const Machine& machine) {
    const Program* program = machine.focus();
    if (program == nullptr)
        return machine.caller.linkPrefix();
    constexpr size_t enoughDigits = 12;
    return machine.caller.dataFolder() / "prefixes" /
           installer::sha256Of(program->location().native()).substr(0, enoughDigits);
}

Expected<Plan> planPrefix(const Machine& machine) {
    const Installation* copy = copyForBuilding(machine);
    if (copy == nullptr || !copy->isIntact() || !copy->hasGoodHeaders())
        return refuse(Text::tr("There is no whole cuDNN with headers to make a prefix from."),
                      adviseWorkflow({WorkflowName::Check}, Text::tr("A check shows why.")));
    const Disk& disk = machine.disk;
    const std::map<Path, Path> links = linksTo(*copy, machine);
    const Path root = linkRootOf(machine);
    PlanBuilder builder(machine, Privilege::OwnFilesOnly);
    for (const auto& [link, target] : links)
        placeLink(builder, link, target);
    for (const Path& folder : {root / "lib", root / "include"})
        for (const std::string& name : disk.namesIn(folder))
            if (disk.isLink(folder / name) && !links.contains(folder / name))
                builder.add(installer::Retire{folder / name});
    TRY(placeRootFiles(builder, root, copy->build()));
    return builder.finish(installer::Action::Prefix, copy->title());
}

} // namespace core

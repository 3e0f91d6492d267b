#include "core/planning/prefix.h"

namespace core {
namespace {

/// Links go to the names that survive an upgrade, and not to the fully named files.
std::map<Path, Path> linksTo(const Installation& copy, const Machine& machine) {
    const Path root = machine.caller.linkPrefix();
    std::map<Path, Path> links{{root / "lib64", "lib"}};
    for (const auto& [stem, file] : copy.realFiles) {
        const LibraryName name{stem};
        const std::string soname = name.soname(copy.major);
        links[root / "lib" / soname] = copy.folder / soname;
        links[root / "lib" / name.linkerName()] = soname;
    }
    for (const FileFacts& file : machine.folderAt(copy.folder)->staticLibraries)
        links[root / "lib" / file.fileName()] = file.path;
    for (const FileFacts& header : copy.headers.files)
        links[root / "include" / header.fileName()] = header.path;
    return links;
}

} // namespace

Expected<Plan> planPrefix(const Machine& machine) {
    const Installation* main = machine.main();
    if (main == nullptr || !main->isIntact() || !main->hasGoodHeaders())
        return refuse(Text::tr("There is no whole cuDNN with headers to make a prefix from."),
                      adviseWorkflow({WorkflowName::Check}, Text::tr("A check shows why.")));
    const Disk& disk = machine.disk;
    const std::map<Path, Path> links = linksTo(*main, machine);
    PlanBuilder builder(machine, Privilege::OwnFilesOnly);
    for (const auto& [link, target] : links)
        if (disk.facts(link).target != target)
            builder.add(installer::PutLink{link, target});
    for (const Path& folder : {machine.caller.linkPrefix() / "lib", machine.caller.linkPrefix() / "include"})
        for (const std::string& name : disk.namesIn(folder))
            if (disk.isLink(folder / name) && !links.contains(folder / name))
                builder.add(installer::Retire{folder / name});
    return builder.finish(installer::Action::Prefix, main->title());
}

} // namespace core

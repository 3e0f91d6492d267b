#include "core/scan/python/management.h"

#include "core/base/quoting.h"
#include "core/packages/python/managers.h"
#include "core/scan/disk_reader.h"
#include "core/scan/python/projects.h"
#include "core/system/files.h"

namespace core {
namespace {

bool isExternallyManaged(const Program& program) {
    const bool isMarked = !matching(program.prefix, "lib*/python3*/EXTERNALLY-MANAGED").empty();
    const bool isDistributions = isWithin(program.ownSite(), "/usr/lib") || isWithin(program.ownSite(), "/usr/lib64");
    return !isFile(program.prefix / "pyvenv.cfg") && (isMarked || isDistributions);
}

std::optional<Error> obstacleToWriting(const Program& program, const Machine& machine) {
    const Path name = machine.caller.shortened(program.prefix);
    if (isExternallyManaged(program))
        return Error{phrase(Text::tr("%1 is managed by the system, which lets no other tool change its packages."),
                            program.path),
                     adviseCommand(phrase("%1 -m venv .venv", shellWord(program.path.native())),
                                   Text::tr("Make a virtual environment, and install your framework there."))};
    const FileFacts site = currentFactsOf(program.ownSite());
    if (machine.caller.user != 0 && site.user != machine.caller.user)
        return Error{phrase(Text::tr("%1 belongs to another user."), name),
                     Text::tr("Ask its owner to repair it, or make an environment of your own.")};
    if (!site.writableByCaller)
        return Error{phrase(Text::tr("%1 is read-only."), name),
                     Text::tr("Make it writable, or make an environment of your own.")};
    return std::nullopt;
}

} // namespace

Management readManagement(const Program& program, const Path& near, const Machine& machine) {
    const std::optional<Project> project =
        projectKeeping(program.prefix, near, machine.caller, machine.usualVariables());
    Management management = managementOf(program, project, machine);
    if (const std::optional<Error> obstacle = obstacleToWriting(program, machine))
        management.obstacle = obstacle;
    return management;
}

} // namespace core

#include "core/planning/outlook.h"

#include "core/cudnn/support.h"
#include "core/loader/loader_model.h"
#include "probe/parts.h"

namespace core {
namespace {

bool willBeShadowed(const Machine& machine, const Release& release, const Path& libraries) {
    const SearchFolder* ahead = entryAhead(PlanBuilder(machine, false), machine.judged, release, libraries);
    // A copy that the user chose with this tool, or that serves the machine's own toolkit, may win.
    const Toolkit* usual = machine.toolkitAt(machine.defaultRoot);
    if (ahead == nullptr || machine.block.adds(ahead->written) || (usual != nullptr && usual->libraries == ahead->real))
        return false;
    const Installation* rival = machine.installationIn(ahead->real, release.version.major());
    return rival == nullptr || !rival->isIntact() || rival->version < release.version ||
           rival->cudaMajor != release.cudaMajor;
}

} // namespace

const SearchFolder* entryAhead(const PlanBuilder& builder, const Context& context, const Release& release,
                               const Path& libraries) {
    const std::string soname = LibraryName{"libcudnn"}.soname(release.version.major());
    const SearchFolder* first = findIf(context.libraryPath, [&](const SearchFolder& one) {
        return one.real == libraries || (builder.machine().offers(one.real, soname) && !builder.leavesPath(one.real));
    });
    return first != nullptr && first->real != libraries ? first : nullptr;
}

std::vector<std::string> absentDependencies(const Machine& machine, const Release& release, const Path& libraries) {
    const auto isThere = [&](const std::string& name) {
        return machine.offers(libraries, name) || !LoaderModel(machine).folderOf(name, machine.judged).empty() ||
               anyOf(machine.toolkits, [&](const Toolkit& one) { return machine.offers(one.libraries, name); });
    };
    std::vector<std::string> absent;
    for (const auto& dependency : probe::hiddenDependencies(release.version.major(), release.cudaMajor.value_or(0)))
        if (release.cudaMajor && dependency.required && !anyOf(dependency.names, isThere))
            absent.push_back(dependency.names.back());
    return absent;
}

bool willLeaveErrors(const Machine& machine, const Release& release, const Destination& destination) {
    const Path libraries = destination.libraries(machine.caller);
    return !absentDependencies(machine, release, libraries).empty() ||
           anyOf(objectionsTo(release.version, release.cudaMajor, machine.driver),
                 [](const Objection& one) { return one.certain; }) ||
           (!destination.personal && willBeShadowed(machine, release, libraries));
}

} // namespace core

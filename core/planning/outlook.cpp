#include "core/planning/outlook.h"

#include "core/probe/parts.h"
#include "core/releases/support.h"

namespace core {
namespace {

bool willBeShadowed(const Inventory& inventory, const Release& release, const Path& libraries) {
    const SearchFolder* ahead = entryAhead(PlanBuilder(inventory, false), inventory.judged, release, libraries);
    // A copy that the user chose with this tool, or that serves the machine's own toolkit, may win.
    const Toolkit* usual = inventory.toolkitAt(inventory.defaultRoot);
    if (ahead == nullptr || inventory.block.has(Block::Setting::Verb::Add, ahead->written) ||
        (usual != nullptr && usual->libraries == ahead->real))
        return false;
    const Installation* rival = inventory.installationIn(ahead->real, release.version.major());
    return rival == nullptr || !rival->isIntact() || rival->version < release.version ||
           rival->cudaMajor != release.cudaMajor;
}

} // namespace

const SearchFolder* entryAhead(const PlanBuilder& builder, const Context& context, const Release& release,
                               const Path& libraries) {
    const std::string soname = LibraryName{"libcudnn"}.soname(release.version.major());
    const SearchFolder* first = findIf(context.libraryPath, [&](const SearchFolder& one) {
        return one.real == libraries || (builder.inventory().offers(one.real, soname) && !builder.leavesPath(one.real));
    });
    return first != nullptr && first->real != libraries ? first : nullptr;
}

std::vector<std::string> absentDependencies(const Inventory& inventory, const Release& release, const Path& libraries) {
    const auto isThere = [&](const std::string& name) {
        return inventory.offers(libraries, name) || !inventory.resolve(name, inventory.judged).empty() ||
               anyOf(inventory.toolkits, [&](const Toolkit& one) { return inventory.offers(one.libraries, name); });
    };
    std::vector<std::string> absent;
    for (const auto& dependency : probe::hiddenDependencies(release.version.major(), release.cudaMajor.value_or(0)))
        if (release.cudaMajor && dependency.required && !anyOf(dependency.names, isThere))
            absent.push_back(dependency.names.back());
    return absent;
}

bool willLeaveErrors(const Inventory& inventory, const Release& release, const Destination& destination) {
    const Path libraries = destination.libraries(inventory.caller);
    return !absentDependencies(inventory, release, libraries).empty() ||
           anyOf(objectionsTo(release.version, release.cudaMajor, inventory.driver),
                 [](const Objection& one) { return one.certain; }) ||
           (!destination.personal && willBeShadowed(inventory, release, libraries));
}

} // namespace core

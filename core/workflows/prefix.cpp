#include "core/workflows/prefix.h"

#include "core/planning/build_settings.h"
#include "core/planning/prefix.h"

namespace core {

Expected<Proposal> PrefixWorkflow::proposeChange(const Monitor&) {
    Machine machine = TRY(scan(options().scan.withoutLoadTest()));
    m_root = linkRootOf(machine);
    scanRoot(machine, m_root);
    Proposal proposal = TRY(withPlan({}, std::move(machine), planPrefix));
    //: %1 is a folder, and %2 a release.
    proposal.headline =
        phrase(Text::tr("Make %1 a folder of links to %2, for build scripts."), m_root, proposal.plan.user.subject);
    return proposal;
}

Expected<BuildEnvironment> buildEnvironment(const ScanOptions& options) {
    Machine machine = TRY(scan(options.withoutLoadTest()));
    const Installation* copy = copyForBuilding(machine);
    scanRoot(machine, linkRootOf(machine));
    if (copy != nullptr)
        scanRoot(machine, copy->folder.parent_path());
    const std::vector<Block::Setting> settings = TRY(buildSettings(machine));
    return BuildEnvironment{settings, copy->title()};
}

} // namespace core

#include "core/workflows/prefix.h"

#include "core/planning/prefix.h"

namespace core {

Expected<Proposal> PrefixWorkflow::proposeChange(const Monitor&) {
    Machine machine = TRY(scan(options().scan.withoutLoadTest()));
    Proposal proposal = TRY(withPlan({}, std::move(machine), planPrefix));
    //: %1 is a folder, and %2 a release.
    proposal.headline = phrase(Text::tr("Make %1 a root of links to %2."), proposal.machine->caller.linkPrefix(),
                               proposal.plan.user.subject);
    return proposal;
}

} // namespace core

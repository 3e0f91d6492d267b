#include "core/workflows/switching.h"

#include "core/planning/switching.h"
#include "core/scan/toolkits.h"

namespace core {
namespace {

/// A copy with headers, else a backup, which has them too, and only then a copy without.
Expected<std::optional<Release>> localRelease(const Machine& machine, const Version& version, const Toolkit& toolkit) {
    const std::vector<const Installation*> copies = copiesOfVersion(machine, version, toolkit);
    for (const Installation* copy : copies)
        if (copy->hasGoodHeaders())
            return TRY(releaseOf(*copy));
    std::optional<Release> backedUp = backedUpRelease(machine, version, toolkit.major());
    if (backedUp || copies.empty())
        return backedUp;
    return TRY(releaseOf(*copies.front()));
}

} // namespace

Workflow::Planner SwitchWorkflow::toolkitPlanner(Machine& machine, const Toolkit& toolkit) const {
    // The user may name one that no scan would find.
    DiskReader disk(machine.disk);
    readToolkit(disk, toolkit);
    return [toolkit, privilege = options().privilege()](const Machine& scanned) {
        return planToolkitSwitch(scanned, toolkit, privilege);
    };
}

Workflow::Planner SwitchWorkflow::releasePlanner(Machine& machine, const std::shared_ptr<const Release>& release,
                                                 const Toolkit& toolkit) const {
    const bool mainIsPersonal =
        machine.main() != nullptr && isWithin(machine.main()->folder, machine.caller.dataFolder());
    const Destination destination{.toolkit = toolkit,
                                  .personal = options().userOnly || mainIsPersonal || toolkit.isAbsent()};
    if (destination.personal)
        scanRoot(machine, destination.root(machine.caller));
    scanDestination(machine, *release, destination.libraries(machine.caller), destination.headers(machine.caller));
    return [release, destination](const Machine& scanned) { return planSwitchTo(scanned, release, destination); };
}

Expected<Workflow::Planner> SwitchWorkflow::localCudnnPlanner(Machine& machine, const Version& version,
                                                              const Toolkit& toolkit) const {
    if (const std::optional<Plan> inPlace = TRY(planSwitchInPlace(machine, version, toolkit, options().privilege())))
        return [plan = *inPlace](const Machine&) { return plan; };
    if (std::optional<Release> release = TRY(localRelease(machine, version, toolkit)))
        return releasePlanner(machine, std::make_shared<const Release>(*std::move(release)), toolkit);
    return Planner();
}

Expected<Workflow::Planner> SwitchWorkflow::plannerFor(Machine& machine, const Monitor& monitor) const {
    const std::optional<Version> version = Version::parse(m_target);
    if (!version) {
        if (const std::optional<Toolkit> named = toolkitAt(m_target)) {
            const Toolkit* scanned = machine.toolkitAt(named->root); // Only the scan knows what a module brought.
            return toolkitPlanner(machine, scanned != nullptr ? *scanned : *named);
        }
        return refuse(phrase(Text::tr("%1 is neither a CUDA toolkit nor a version."), m_target),
                      adviseWorkflow({WorkflowName::ListCopies}, Text::tr("The list of copies shows both.")));
    }
    // 9.2 may be a cuDNN or a toolkit. A cuDNN that is here comes first, and one that is only cached last.
    const Expected<Toolkit> selected = requireCuda(machine);
    if (selected)
        if (Planner local = TRY(localCudnnPlanner(machine, *version, *selected)))
            return local;
    for (const Toolkit& toolkit : machine.toolkits)
        if (toolkit.version && toolkit.version->startsWith(*version) && toolkit.kind == Toolkit::Kind::Nvidia)
            return toolkitPlanner(machine, toolkit);

    const Toolkit toolkit = TRY(selected);
    const Expected<Choice> cached =
        chooseCached({version, toolkit, machine.driver, machine.platform, options().withStatic}, machine.caller);
    if (!cached)
        return refuse(
            phrase(Text::tr("No cuDNN %1 for %2 is installed, backed up or cached."), *version, toolkit.title()),
            adviseWorkflow({WorkflowName::Install, m_target}));
    return releasePlanner(machine, TRY(obtainAccepted(cached->offer, {.withStatic = options().withStatic}, monitor)),
                          toolkit);
}

Expected<Proposal> SwitchWorkflow::proposeChange(const Monitor& monitor) {
    Machine machine = TRY(scan(options().scan.withoutLoadTest()));
    const Planner planner = TRY(plannerFor(machine, monitor));
    Proposal proposal = TRY(withPlan({}, std::move(machine), planner));
    //: %1 is a toolkit or a release, such as "CUDA 13.0".
    const QString switching = Text::tr("Switch to %1.");
    proposal.headline =
        phrase(proposal.isEmpty() ? Text::tr("%1 is in use already.") : switching, proposal.plan.system.subject);
    const Installation* before = proposal.machine->main();
    if (!proposal.isEmpty() && !proposal.plan.releases.empty() && before != nullptr && before->version) {
        const Release& after = *proposal.plan.releases.front();
        //: %1 is a release, and %2 a version.
        const QString older = Text::tr("Switch to %1 (older), from %2.");
        const QString newer = Text::tr("Switch to %1 (newer), from %2.");
        proposal.isDowngrade = after.version < before->version;
        if (after.version != before->version)
            proposal.headline = phrase(proposal.isDowngrade ? older : newer, after.title(), *before->version);
    }
    return proposal;
}

Expected<Checkup> SwitchWorkflow::checkAgain(const Proposal& applied) const {
    ScanOptions again = options().scan;
    if (const std::optional<Toolkit> toolkit = toolkitAt(m_target))
        again.cuda = toolkit->root;
    return checkAfter(applied.plan, again);
}

} // namespace core

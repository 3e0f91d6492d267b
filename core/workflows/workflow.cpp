#include "core/workflows/workflow.h"

#include "core/apply/ownership_guards.h"
#include "core/base/log.h"
#include "core/planning/preconditions.h"
#include "core/releases/wheels/remote_wheel.h"
#include "core/scan/running_jobs.h"
#include "core/scan/shell/syntax.h"
#include "core/workflows/recovery.h"
#include "installer/plan/hunks.h"
#include "installer/plan/text_steps.h"

namespace core {
namespace {

bool replacesLibrary(const installer::Step& step, const Machine& machine) {
    const bool isFile = machine.disk.entryAt(pathOf(step)).node.kind == installer::Node::Kind::File;
    return isFile && LibraryName::parse(pathOf(step).filename().native()) &&
           !std::holds_alternative<installer::SetMode>(step);
}

std::vector<Offer> downloadsOf(const Plan& plan) {
    std::vector<Offer> offers;
    for (const installer::Transaction* part : {&plan.system, &plan.user})
        for (LazyArchive* archive : plan.lazyArchivesOf(*part))
            if (const auto* wheel = dynamic_cast<const RemoteWheel*>(archive))
                if (!std::ranges::any_of(offers,
                                         [&](const Offer& known) { return known.address == wheel->offer().address; }))
                    offers.push_back(wheel->offer());
    std::ranges::sort(offers, {}, [](const Offer& offer) { return std::pair(!offer.isCudnn(), offer.project()); });
    return offers;
}

/// The shell itself must find no error that an edit has brought.
Expected<> requireSoundEdits(const Plan& plan, const Machine& machine) {
    for (const installer::Step& step : plan.steps()) {
        const Path path = pathOf(step);
        if (!isStartupEdit(step) || path == installer::systemEnvironmentFile)
            continue;
        const BlockFile* file =
            findIf(machine.terminal.blockFiles, [&](const BlockFile& one) { return one.path == path; });
        const ShellSyntax syntax(file != nullptr ? file->shell : machine.terminal.shell);
        const std::string before = machine.disk.text(path);
        const std::string after = applyHunks(before, TRY(explained(editOf(step, before))).hunks).value_or(before);
        if (!syntax.accepts(after) && syntax.accepts(before))
            return refuse(
                phrase(Text::tr("Your shell could no longer read %1 after this edit, so nothing was changed."), path),
                Text::tr("Correct the lines that the plan shows by hand."));
    }
    return {};
}

/// Whoever uninstalls a cuDNN means programs to do without it.
Expected<> requireNoRegression(const Plan& plan, const Machine& machine) {
    std::vector<Path> programs;
    for (const Regression& regression : plan.regressions)
        appendOnce(programs, machine.caller.shortened(regression.program));
    if (programs.empty() || plan.user.action == installer::Action::Uninstall)
        return {};
    return refuse(phrase(Text::tr("This would break %1, which works now and cannot be kept on the cuDNN that it has. "
                                  "Nothing was changed."),
                         joined(programs)),
                  {Text::tr("Install the new cuDNN only for the environment that needs it."),
                   {action::ChooseProgram{}, action::AllowRegression{}}});
}

/// Finds what would stop a plan before anyone is asked.
Expected<> requireFeasible(const Plan& plan, const Machine& machine, const ChangeOptions& options) {
    TRY(requireKnownOwners(plan, machine.owners));
    TRY(rehearse(plan));
    TRY(requireSoundEdits(plan, machine));
    return options.protects ? requireNoRegression(plan, machine) : Expected<>();
}

} // namespace

Expected<Proposal> Workflow::propose(const Monitor& monitor) {
    if (!m_recoveryDeclined)
        if (std::optional<Proposal> recovery = proposeRecovery(m_options.userOnly))
            return *std::move(recovery);
    Expected<Proposal> proposal = proposeChange(monitor);
    if (monitor.isCancelled())
        return cancelled();
    return proposal;
}

bool Workflow::goOnWithout(const Proposal& proposal) {
    if (proposal.kind == Proposal::Kind::Recovery)
        m_recoveryDeclined = true;
    else
        m_downloadDeclined = true;
    return proposal.kind == Proposal::Kind::Recovery || !needsItsDownload();
}

Proposal Workflow::proposeDownload(const std::vector<Offer>& offers, Proposal proposal) {
    QStringList titles;
    for (const Offer& offer : offers)
        titles << offer.title();
    proposal.kind = Proposal::Kind::Download;
    proposal.downloads = offers;
    //: %1 is a release such as "cuDNN 9.20.0 for CUDA 13".
    proposal.headline = phrase(Text::tr("Download %1."), joined(titles));
    // The licence covers downloading too.
    append(proposal.consents, std::array{Consent{Consent::Kind::Licence}, Consent{Consent::Kind::Download}});
    return proposal;
}

Expected<Workflow::ReleaseOrDownload> Workflow::obtain(const ReleaseQuery& query, const SourceOptions& reading,
                                                       Fetching when, const Monitor& monitor) {
    if (m_downloaded)
        return *m_downloaded;
    m_reading = reading;
    ReleaseOrDownload obtained;
    Proposal& proposal = obtained.proposal;
    proposal.download = TRY(chooseRelease(query, m_options.servers, proposal.warnings, monitor));
    const Cache cache(currentCaller());
    if (!cache.has(proposal.download->offer) && when == Fetching::WithThePlan) {
        const Expected<SharedRelease> promised = promisedRelease(proposal.download->offer, monitor);
        // A firewall often lets an index's pages through, and not the host of its files.
        if (!promised && promised.error().kind == Error::Kind::Unfetched && m_options.servers.index.address.isEmpty())
            proposal.download = TRY(chooseTarballInstead(query, promised.error(), proposal.warnings, monitor));
        else
            obtained.release = TRY(promised);
    }
    const Offer offer = proposal.download->offer;
    if (const QString warning = hashWarning(offer); !warning.isEmpty())
        proposal.consents.push_back({Consent::Kind::OddHash, warning});
    if (cache.has(offer))
        obtained.release = TRY(obtainAccepted(offer, reading, monitor));
    if (!obtained.release)
        proposal = proposeDownload({offer}, proposal);
    return obtained;
}

Expected<> Workflow::download(const std::vector<Offer>& offers, const Monitor& monitor) {
    for (const Offer& offer : offers) {
        if (offer.isCudnn())
            m_downloaded = ReleaseOrDownload{TRY(obtainAccepted(offer, m_reading, monitor))};
        else
            TRY(Cache(currentCaller()).download(offer, monitor));
    }
    return {};
}

Expected<Proposal> Workflow::withPlan(Proposal proposal, Machine machine, const Planner& planner) const {
    // A plan may name a place that the scan had no reason to read. It is then drawn again with what is there.
    Plan plan;
    for (bool hasLearned = true; hasLearned;) {
        plan = TRY(planner(machine));
        if (m_options.protects)
            plan.addProtections();
        hasLearned = scanPaths(machine, pathsReliedOn(plan, machine));
        hasLearned = scanAlikeFiles(machine, plan.contents) || hasLearned;
    }
    addPreconditions(plan, machine);
    plan.system.id = plan.user.id = newChangeId();
    plan.system.keepsBackups = plan.user.keepsBackups = m_options.keepsBackups;
    if (!m_options.keepsBackups)
        plan.notes.emplace_back(
            Text::tr("No backup is kept. If this replaces or removes a file, it cannot be undone."));
    if (!m_options.keepsBackups && (m_downloaded || !downloadsOf(plan).empty()))
        plan.notes.push_back(
            adviseWorkflow({WorkflowName::Clean}, Text::tr("The download stays in the cache, until you clean up.")));

    if (!plan.isEmpty() && !machine.unreadEnvironments.empty())
        plan.notes.emplace_back(phrase(Text::tr("%1 did not answer in time, so it is not known whether this breaks an "
                                                "environment there."),
                                       joined(machine.unreadEnvironments)));

    for (const installer::Step& step : plan.steps())
        qCDebug(planLog) << "step on" << toText(pathOf(step));
    proposal.nameJobs(jobsAffectedBy(plan, machine));
    if (machine.caller.user != 0 && std::ranges::any_of(plan.system.steps, [&](const installer::Step& step) {
            return replacesLibrary(step, machine);
        }))
        plan.notes.emplace_back(
            Text::tr("Other users' jobs that use this cuDNN may fail, and cannot be seen from your account."));
    if (!plan.replacements.isEmpty())
        proposal.consents.push_back({Consent::Kind::Replacement, plan.replacements.join(' ')});
    if (plan.needsLicence())
        proposal.consents.push_back({Consent::Kind::Licence});
    proposal.downloads = downloadsOf(plan);
    if (!proposal.downloads.empty())
        proposal.consents.push_back({Consent::Kind::Download});
    if (const Expected<> feasible = requireFeasible(plan, machine, m_options); !feasible)
        proposal.obstacle = feasible.error();
    proposal.plan = std::move(plan);
    proposal.machine = std::make_shared<const Machine>(std::move(machine));
    return proposal;
}

Expected<> Workflow::carryOut(const Proposal& proposal, Prompt prompt, const Monitor& monitor) {
    if (proposal.obstacle)
        return tl::unexpected(*proposal.obstacle);
    if (monitor.isCancelled())
        return cancelled();
    qCDebug(planLog) << "carrying out" << proposal.headline;
    if (proposal.kind == Proposal::Kind::Recovery)
        return recoverInterrupted(prompt, m_options.userOnly, monitor);
    if (proposal.kind == Proposal::Kind::Download)
        return download(proposal.downloads, monitor);
    return carryOutChange(proposal, prompt, monitor);
}

Expected<> Workflow::carryOutChange(const Proposal& proposal, Prompt prompt, const Monitor& monitor) {
    return applyPlan(proposal.plan, proposal.machine->owners, prompt, monitor);
}

} // namespace core

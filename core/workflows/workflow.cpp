#include "core/workflows/workflow.h"

#include "core/base/log.h"
#include "core/planning/sightings.h"
#include "core/scan/running_jobs.h"
#include "core/scan/shell/syntax.h"
#include "core/workflows/downloads.h"
#include "core/workflows/recovery.h"
#include "installer/plan/hunks.h"
#include "installer/plan/text_steps.h"

#include <QRandomGenerator>

namespace core {
namespace {

std::string newId() {
    const QString time = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    return phrase("%1-%2", time, QString::number(QRandomGenerator::global()->bounded(0x1000, 0x10000), 16))
        .toStdString();
}

bool replacesLibrary(const installer::Step& step, const Machine& machine) {
    const bool isFile = machine.disk.entryAt(pathOf(step)).node.kind == installer::Node::Kind::File;
    return isFile && LibraryName::parse(pathOf(step).filename().native()) &&
           !std::holds_alternative<installer::SetMode>(step);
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

QString Workflow::licenceOf(const Proposal& proposal, const Monitor& monitor) const {
    if (const Release* release = proposal.plan.licensed())
        return licenceOrAddress(release->licence);
    // A package brings its own, which cannot be read before it is downloaded.
    if (proposal.kind == Proposal::Kind::Plan)
        return licenceOrAddress({});
    return fetchLicence(m_options.site, monitor);
}

Expected<Workflow::Supply> Workflow::obtain(const std::optional<Version>& version, const Toolkit& toolkit,
                                            const Machine& machine, const Monitor& monitor) {
    if (m_downloaded)
        return *m_downloaded;
    Supply supply;
    Proposal& proposal = supply.proposal;
    proposal.download = TRY(chooseRelease(version, toolkit, machine, m_options.site, proposal.warnings, monitor));
    const Offer& offer = proposal.download->offer;
    if (const QString warning = hashWarning(offer); !warning.isEmpty())
        proposal.consents.push_back({Consent::Kind::OddHash, warning});
    if (Cache(machine.caller).has(offer)) {
        supply.release = TRY(obtainAccepted(offer, m_options.site, m_options.withStatic, monitor));
        return supply;
    }
    proposal.kind = Proposal::Kind::Download;
    //: %1 is a release such as "cuDNN 9.20.0 for CUDA 13".
    proposal.headline = phrase(Text::tr("Download %1."), offer.title());
    // The licence covers downloading too.
    append(proposal.consents, std::array{Consent{Consent::Kind::Licence}, Consent{Consent::Kind::Download}});
    return supply;
}

Expected<Proposal> Workflow::withPlan(Proposal proposal, Machine machine, const Planner& planner) const {
    // A plan may name a place that the scan had no reason to read. It is then drawn again with what is there.
    Plan plan;
    do {
        plan = TRY(planner(machine));
        if (m_options.protect)
            plan.protect();
    } while (scanPaths(machine, pathsReliedOn(plan, machine)));
    addSightings(plan, machine);
    plan.system.id = plan.user.id = newId();

    for (const installer::Step& step : plan.steps())
        qCDebug(planLog) << "step on" << toText(pathOf(step));
    proposal.nameJobs(jobsAffectedBy(plan, machine));
    if (machine.caller.user != 0 &&
        anyOf(plan.system.steps, [&](const installer::Step& step) { return replacesLibrary(step, machine); }))
        plan.notes.emplace_back(
            Text::tr("Other users' jobs that use this cuDNN may fail, and cannot be seen from your account."));
    if (plan.needsLicence())
        proposal.consents.push_back({Consent::Kind::Licence});
    if (const Expected<> feasible = rehearse(plan).and_then([&] { return requireSoundEdits(plan, machine); });
        !feasible)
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
    switch (proposal.kind) {
    case Proposal::Kind::Recovery:
        return recoverInterrupted(prompt, m_options.userOnly, monitor);
    case Proposal::Kind::Download:
        m_downloaded =
            Supply{TRY(obtainAccepted(proposal.download->offer, m_options.site, m_options.withStatic, monitor))};
        return {};
    case Proposal::Kind::Undo:
        return undo(*proposal.change, prompt, monitor);
    case Proposal::Kind::FreeBackups:
        return freeBackups(*proposal.change, prompt, monitor);
    case Proposal::Kind::ClearDownloads:
        return Cache(currentCaller()).clear();
    case Proposal::Kind::Plan:
        break;
    }
    return applyPlan(proposal.plan, proposal.machine->owners, prompt, monitor);
}

} // namespace core

#include "core/workflows/history.h"

#include "core/faults/diagnosis.h"
#include "core/releases/cache.h"
#include "core/scan/running_jobs.h"
#include "core/system/caller.h"
#include "core/system/files.h"

namespace core {
namespace {

/// Going by what can be read might undo an earlier change in place of the one meant.
Expected<> requireReadable(const installer::Ledger& ledger, const std::string& id) {
    for (const installer::Error& unreadable : ledger.unreadable) {
        const std::string itsId = unreadable.path.stem();
        const bool mayBeTheLatest =
            !std::ranges::any_of(ledger.records, [&](const installer::Record& record) { return record.id > itsId; });
        if (itsId == id || (id.empty() && mayBeTheLatest))
            return tl::unexpected(explain(unreadable));
    }
    return {};
}

/// The change in force with that ID or, without one, the caller's latest.
Expected<Change> findChange(const std::string& id, bool userOnly) {
    const Caller caller = currentCaller();
    const Ledgers ledgers = readLedgers(caller, installer::withId(id));
    TRY(requireReadable(ledgers.system, id));
    TRY(requireReadable(ledgers.user, id));
    for (const Change& change : history(ledgers)) {
        const bool isOutOfReach = userOnly && change.inSystem;
        const bool isMeant = id.empty() ? change.caller == caller.user && !isOutOfReach : change.id == id;
        if (change.state != Change::State::InForce || !isMeant)
            continue;
        if (isOutOfReach)
            return refuse(Text::tr("That change has a system part, which needs root."),
                          {{}, {action::AllowAdministrator{}}});
        return id.empty() ? findChange(change.id, userOnly) : change; // Only then is its record read whole.
    }
    if (id.empty())
        return refuse(Text::tr("You have made no change that is left to undo."), Text::tr("History lists the IDs."));
    return tl::unexpected(explain({installer::ErrorCode::UnknownId, {}, id}));
}

/// A prefix that was moved took its backups along, and deleting frees nothing there.
Change withoutLostBackups(Change change, const Ledgers& ledgers, std::vector<Advice>& warnings) {
    const installer::Record* record = ledgers.user.find(change.id);
    if (record == nullptr || record->backupBytes() == 0)
        return change;
    std::vector<Path> lostFolders;
    for (const installer::EntryChange& entry : record->entries) {
        if (entry.before.size == 0 || isFolder(record->backupFolderOf(entry.path.parent_path())))
            continue;
        change.backupBytes -= entry.before.size;
        appendOnce(lostFolders, entry.path.parent_path());
    }
    if (!lostFolders.empty())
        warnings.emplace_back(phrase(
            Text::tr("The backups are gone from %1. If you moved those folders, delete the .cudnn-setup in each."),
            joined(lostFolders)));
    return change;
}

QString headlineOfCleaning(const Proposal& proposal) {
    if (proposal.isEmpty())
        return Text::tr("There are no backups or downloads to delete.");
    if (proposal.cleaning.bytes() == 0)
        return Text::tr("Strike the backups that are gone from History. No space is freed.");
    return phrase(Text::tr("Delete %1 of backups and downloads, and nothing that is installed."),
                  sizeText(proposal.cleaning.bytes()));
}

} // namespace

UndoWorkflow::UndoWorkflow(ChangeOptions options, std::string id) : Workflow(std::move(options)), m_id(std::move(id)) {
    const std::vector<Change> changes = history(readLedgers(currentCaller()));
    if (changes.empty() || changes.front().state != Change::State::Unfinished)
        return;
    m_meansUnfinished = m_id.empty() || m_id == changes.front().id;
    if (m_meansUnfinished)
        m_id = changes.front().id;
}

Expected<Proposal> UndoWorkflow::proposeChange(const Monitor&) {
    const Expected<Change> found = findChange(m_id, options().userOnly);
    if (!found && m_meansUnfinished && !options().userOnly)
        return Proposal{.headline = Text::tr("Nothing more is left to undo.")};
    Proposal proposal{.kind = Proposal::Kind::Undo, .change = TRY(found)};
    //: %1 is a line of the history, such as "Installed cuDNN 9.20.0".
    proposal.headline = phrase(Text::tr("Undo \"%1\"."), found->title());
    for (const Path& path : found->paths())
        if (path.filename() == "env.sh" && !isFolder(path.parent_path()))
            proposal.warnings.emplace_back(phrase(
                Text::tr("%1 is gone. If you moved it, its cuDNN stays there until you uninstall it from that folder."),
                path.parent_path()));
    proposal.nameJobs(jobsAffectedBy(found->paths()));
    if (const Expected<> feasible = rehearseUndo(*found); !feasible)
        proposal.obstacle = feasible.error();
    return proposal;
}

Expected<Proposal> FreeBackupsWorkflow::proposeChange(const Monitor&) {
    Proposal proposal{.kind = Proposal::Kind::FreeBackups};
    const Change found = TRY(findChange(m_id, options().userOnly));
    const Change change =
        withoutLostBackups(found, readLedgers(currentCaller(), installer::withId(found.id)), proposal.warnings);
    proposal.change = change;
    //: %1 is a size, and %2 a line of the history.
    proposal.headline = phrase(Text::tr("Delete %1 of backups, after which \"%2\" can no longer be undone."),
                               sizeText(change.backupBytes), change.title());
    return proposal;
}

Expected<Proposal> ClearDownloadsWorkflow::proposeChange(const Monitor&) {
    const QString headline = phrase(Text::tr("Delete %1 of downloads, and nothing that is installed."),
                                    sizeText(Cache(currentCaller()).bytes()));
    return Proposal{.kind = Proposal::Kind::ClearDownloads, .headline = headline};
}

Expected<Proposal> CleanWorkflow::proposeChange(const Monitor&) {
    const Caller caller = currentCaller();
    const auto isInForce = [](const installer::Record& record) { return record.state == installer::State::Committed; };
    Proposal proposal{.kind = Proposal::Kind::Clean, .cleaning = {.downloadBytes = Cache(caller).bytes()}};
    std::set<Path> settledPaths; // What the changes so far, which are the later ones, will never give back.
    const Ledgers ledgers = readLedgers(caller, isInForce);
    for (const Change& change : history(ledgers)) {
        if (!change.canBeUndone() || (options().userOnly && change.inSystem))
            continue;
        // Lines of a start-up file can be taken back in any order.
        std::vector<Path> paths;
        for (const Effect& effect : change.effects)
            if (effect.kind != Effect::Kind::Edited)
                paths.push_back(effect.path);
        const bool isBlocked =
            std::ranges::any_of(paths, [&](const Path& path) { return settledPaths.contains(path); });
        if (change.backupBytes == 0 && !isBlocked)
            continue;
        if (change.backupBytes > 0)
            proposal.cleaning.freed.push_back(withoutLostBackups(change, ledgers, proposal.warnings));
        else
            proposal.cleaning.blocked.push_back(change);
        settledPaths.insert(paths.begin(), paths.end());
    }
    proposal.headline = headlineOfCleaning(proposal);
    return proposal;
}

Expected<Change> changeWithId(const std::string& id) {
    const Ledgers ledgers = readLedgers(currentCaller(), installer::withId(id));
    TRY(requireReadable(ledgers.system, id));
    TRY(requireReadable(ledgers.user, id));
    for (const Change& change : history(ledgers))
        if (change.id == id)
            return change;
    return refuse(phrase(Text::tr("There is no change with the ID %1."), id), Text::tr("History lists the IDs."));
}

QStringList problemsFixedBy(const Change& change) {
    QStringList problems;
    for (const FaultKind* kind : allFaultKinds())
        if (change.curedCodes().contains(kind->code))
            problems << kind->meaningText();
    return problems;
}

std::string authorOf(const Change& change) {
    return nameOfUser(change.caller);
}

} // namespace core

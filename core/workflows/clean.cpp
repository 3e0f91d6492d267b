#include "core/workflows/clean.h"

#include "core/system/files.h"
#include "core/workflows/history.h"

namespace core {
namespace {

/// A prefix that was moved took its backups along, and deleting frees nothing there.
Change withoutLostBackups(Change change, const Ledgers& ledgers, std::vector<Advice>& warnings) {
    const installer::Record* record = ledgers.user.find(change.id);
    if (record == nullptr || record->backupBytes() == 0)
        return change;
    std::vector<Path> lostFolders;
    for (const installer::EntryChange& entry : record->entries()) {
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

QString headlineOfCleaning(const Proposal& proposal, const CleanWorkflow::Request& request) {
    const QString size = sizeText(proposal.cleaning.bytes());
    if (!request.onlyId.empty())
        //: %1 is a size, and %2 a line of the history.
        return phrase(Text::tr("Delete %1 of backups, after which \"%2\" can no longer be undone."), size,
                      proposal.cleaning.freed.front().title());
    if (!request.backups)
        return phrase(Text::tr("Delete %1 of downloads, and nothing that is installed."), size);
    if (proposal.isEmpty())
        return Text::tr("There are no backups or downloads to delete.");
    if (proposal.cleaning.bytes() == 0)
        return Text::tr("Strike the backups that are gone from History. No space is freed.");
    return phrase(Text::tr("Delete %1 of backups and downloads, and nothing that is installed."), size);
}

} // namespace

CleanWorkflow::CleanWorkflow(ChangeOptions options, Request request)
    : Workflow(std::move(options)), m_request(std::move(request)) {
    if (!m_request.backups)
        doWithoutRecovery();
}

void CleanWorkflow::addEveryBackup(Proposal& proposal) const {
    const auto isInForce = [](const installer::Record& record) { return record.state == installer::State::Committed; };
    const Ledgers ledgers = readLedgers(currentCaller(), isInForce);
    std::set<Path> settledPaths; // What the changes so far, which are the later ones, will never give back.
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
}

Expected<Proposal> CleanWorkflow::proposeChange(const Monitor&) {
    Proposal proposal{.kind = Proposal::Kind::Clean};
    if (!m_request.onlyId.empty()) {
        const Change change = TRY(findChange(m_request.onlyId, options().userOnly));
        const Ledgers ledgers = readLedgers(currentCaller(), installer::withId(change.id));
        proposal.cleaning.freed = {withoutLostBackups(change, ledgers, proposal.warnings)};
    } else if (m_request.backups) {
        addEveryBackup(proposal);
    }
    if (m_request.downloads)
        proposal.cleaning.downloadBytes = Cache(currentCaller()).bytes();
    proposal.headline = headlineOfCleaning(proposal, m_request);
    return proposal;
}

Expected<> CleanWorkflow::carryOutChange(const Proposal& proposal, Prompt prompt, const Monitor& monitor) {
    TRY(freeBackups(proposal.cleaning.freed, prompt, monitor));
    return m_request.downloads ? Cache(currentCaller()).clear() : Expected<>();
}

} // namespace core

#include "installer/transaction/transaction.h"

#include "installer/journal/codec.h"
#include "installer/transaction/changes.h"

#include <algorithm>
#include <chrono>

namespace installer {
namespace {

tl::unexpected<Error> leaving(Error failure, Aftermath aftermath) {
    failure.aftermath = aftermath;
    return tl::unexpected(std::move(failure));
}

/// Running out of memory half-way is a failure like any other.
Result<> attempt(const std::function<Result<>()>& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::System, "cuDNN Setup", std::strerror(ENOMEM));
    }
}

Result<> changeMode(const ModeChange& change, unsigned from, unsigned to, const Trust& trust) {
    const Node now = TRY(inspect(change.path, trust));
    const bool wasReplaced = now.kind == Node::Kind::Link || (change.written != 0 && now.written != change.written);
    if (!now.exists() || wasReplaced || now.mode != from)
        return {};
    const Folder folder = TRY(Folder::open(change.path.parent_path(), trust));
    TRY(folder.setMode(change.path.filename(), to));
    return folder.sync();
}

std::vector<RunManager> managerRunsOf(const Transaction& transaction) {
    std::vector<RunManager> runs;
    for (const Step& step : transaction.steps)
        if (const auto* run = std::get_if<RunManager>(&step))
            runs.push_back(*run);
    return runs;
}

/// They come before every other change, so one that fails at its download has left the machine untouched.
Result<> runManagers(Record& record, const Transaction& transaction, Contents& contents) {
    const std::vector<RunManager> runs = managerRunsOf(transaction);
    bool changedAnything = false;
    for (size_t index = 0; index < runs.size(); ++index) {
        const Result<> ran = keepManagedFiles(runs[index], record.id).and_then([&] {
            return applyManager(runs[index], record.managers[index], record.id, contents, changedAnything);
        });
        if (!ran && !changedAnything)
            record.state = State::Staging;
        TRY(ran);
    }
    return {};
}

Result<> goForward(const Journal& journal, Record& record, const Transaction& transaction, Contents& contents) {
    const Trust trust = trustFor(record, journal.scope());
    TRY(journal.save(record, State::Staging));
    for (const Path& folder : record.newFolders)
        TRY(TRY(Folder::open(folder.parent_path(), trust)).makeFolder(folder.filename(), 0755));
    TRY(stageFiles(record, transaction, contents, trust));
    TRY(requireUnchanged(transaction)); // Copying may have taken minutes.

    TRY(journal.save(record, State::Applying));
    TRY(runManagers(record, transaction, contents));
    for (const ModeChange& change : record.modes)
        TRY(changeMode(change, change.before, change.after, trust));
    TRY(applyEntries(record, trust));
    for (const TextChange& change : record.texts)
        TRY(applyText(change, trust));
    for (AlternativeChange& change : record.alternatives) {
        TRY(applyAlternative(change, trust));
        TRY(journal.save(record, State::Applying)); // So that recovery can tell our state from a later one.
    }
    if (record.refreshesCache)
        TRY(refreshLoaderCache());
    TRY(tidyBackupFolders(record, trust, Backups::Keep));
    TRY(journal.save(record, State::Committed));
    // conda's files were kept only for a rollback. If they stay, undo uses them.
    for (const ManagerChange& change : record.managers)
        if (!change.undoCommand.empty())
            std::ignore = deleteManagersBackups(change, record.id);
    return {};
}

/// Takes an unfinished record back to the state before its transaction.
Result<> goBack(const Journal& journal, Record record, const UndoContext& undoContext) {
    Trust trust = trustFor(record, journal.scope());
    trust.linksCountAsAbsent = true;
    const bool visible = record.state != State::Staging;
    if (visible) {
        for (auto change = record.alternatives.rbegin(); change != record.alternatives.rend(); ++change)
            TRY(revertAlternative(*change, trust));
        for (const TextChange& change : record.texts)
            TRY(revertText(change, trust, undoContext));
        TRY(revertEntries(record, trust, undoContext));
        for (const ManagerChange& change : record.managers)
            TRY(revertManager(change, record.id));
    }
    for (const ManagerChange& change : record.managers)
        TRY(deleteManagersBackups(change, record.id));
    TRY(tidyBackupFolders(record, trust, Backups::Keep));
    for (auto path = record.newFolders.rbegin(); path != record.newFolders.rend(); ++path)
        if (const std::optional<Folder> above = TRY(Folder::find(path->parent_path(), trust)))
            TRY(above->removeFolderIfEmpty(path->filename()).and_then([&] { return above->sync(); }));
    if (visible) {
        for (auto change = record.modes.rbegin(); change != record.modes.rend(); ++change)
            if (!undoContext.spares(change->path))
                TRY(changeMode(*change, change->after, change->before, trust));
        if (record.refreshesCache)
            TRY(refreshLoaderCache());
    }
    return record.state == State::Undoing ? journal.save(record, State::Undone) : journal.erase(record);
}

std::set<Path> pathsOf(const Record& record) {
    std::set<Path> paths;
    for (const EntryChange& change : record.entries)
        paths.insert(change.path);
    for (const ModeChange& change : record.modes)
        paths.insert(change.path);
    for (const AlternativeChange& change : record.alternatives)
        paths.insert(change.stateFile);
    for (const ManagerChange& change : record.managers)
        paths.insert(change.environment);
    return paths;
}

/// A record that cannot be read now, or by this release, may be an unfinished one.
Result<Ledger> readWhole(const Journal& journal, const Wanted& isWanted = {}) {
    Ledger ledger = journal.read(isWanted);
    for (const Error& unreadable : ledger.unreadable)
        if (unreadable.code != ErrorCode::DamagedRecord)
            return tl::unexpected(unreadable);
    return ledger;
}

/// Recovery is a change of its own, which the user is asked about. So one that has become due outdates any request.
Result<Ledger> readSettled(const Journal& journal, const Wanted& isWanted = {}) {
    Ledger ledger = TRY(readWhole(journal, isWanted));
    if (std::ranges::any_of(ledger.records, &Record::isUnfinished))
        return fail(ErrorCode::StalePlan);
    return ledger;
}

Result<Record> recordInForce(const Ledger& ledger, const std::string& id) {
    for (const Error& unreadable : ledger.unreadable)
        if (unreadable.path.stem() == id)
            return tl::unexpected(unreadable);
    const Record* record = ledger.find(id);
    if (record == nullptr || record->state != State::Committed)
        return fail(ErrorCode::UnknownId, {}, id);
    return *record;
}

Result<> deleteBackups(const Journal& journal, Record record) {
    // Files go first: a full disk is the usual reason to be here, and saving the record needs room.
    TRY(tidyBackupFolders(record, trustFor(record, journal.scope()), Backups::Delete));
    for (const ManagerChange& change : record.managers)
        TRY(deleteManagersBackups(change, record.id));
    record.backupsFreed = true;
    return journal.save(record, State::Committed);
}

} // namespace

Result<> rehearse(const Transaction& transaction, Scope scope) {
    TRY(survey(transaction, scope));
    return {};
}

Result<> apply(const Journal& journal, const Transaction& transaction, Contents& contents, uid_t caller) {
    const Ledger ledger = TRY(readSettled(journal));
    if (!isValidId(transaction.id) || ledger.find(transaction.id) != nullptr)
        return fail(ErrorCode::Forbidden, {}, "the id is malformed or in use");
    if (ledger.fingerprint() != transaction.journalSeen)
        return fail(ErrorCode::StalePlan);
    TRY(requireUnchanged(transaction));
    Record record = TRY(survey(transaction, journal.scope()));
    const auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    record.time = std::max<std::int64_t>(now, ledger.records.empty() ? 0 : ledger.records.back().time + 1);
    record.caller = caller;

    const Result<> done = attempt([&] { return goForward(journal, record, transaction, contents); });
    // The change stands even if its backups cannot be freed. History then shows them.
    if (done && !transaction.keepsBackups && record.backupBytes() > 0)
        std::ignore = deleteBackups(journal, record);
    if (done)
        return {};
    // A commit that failed to sync may be on disk all the same, and must not outlive the rollback.
    if (record.state == State::Committed && !journal.save(record, State::Applying))
        return leaving(done.error(), Aftermath::NeedsRecovery);
    if (!attempt([&] { return goBack(journal, record, {}); }))
        return leaving(done.error(), Aftermath::NeedsRecovery);
    return leaving(done.error(), record.state == State::Staging ? Aftermath::Untouched : Aftermath::RolledBack);
}

Result<> rehearseUndo(const Ledger& ledger, const std::string& id, Scope scope, const UndoContext& undoContext) {
    const Record record = TRY(recordInForce(ledger, id));
    if (record.backupsFreed)
        return fail(ErrorCode::BackupMissing);
    const std::set<Path> paths = pathsOf(record);
    for (auto later = ledger.records.rbegin(); later->id != id; ++later)
        if (later->state == State::Committed)
            for (const Path& path : pathsOf(*later))
                if (paths.contains(path))
                    return fail(ErrorCode::Superseded, path, later->id);

    const Trust trust = trustFor(record, scope);
    for (const ModeChange& change : record.modes)
        if (const Node now = TRY(inspect(change.path, trust));
            now.exists() && now.mode != change.after && now.mode != change.before)
            return fail(ErrorCode::Conflict, change.path);
    for (const TextChange& change : record.texts)
        TRY(checkText(change, trust, undoContext));
    for (const AlternativeChange& change : record.alternatives)
        TRY(checkAlternative(change, trust));
    for (const ManagerChange& change : record.managers)
        TRY(checkManager(change, id));
    return checkEntries(record, trust);
}

Result<> undo(const Journal& journal, const std::string& id, const UndoContext& undoContext) {
    const Ledger ledger = TRY(readSettled(journal, withId(id)));
    TRY(rehearseUndo(ledger, id, journal.scope(), undoContext));
    Record record = *ledger.find(id);
    // This can fail for good, as when conda's cache was cleaned, and must then leave no unfinished record.
    for (const ManagerChange& change : record.managers)
        TRY(revertByRevision(change, id));
    const Result<> done = attempt([&] {
        return journal.save(record, State::Undoing).and_then([&] { return goBack(journal, record, undoContext); });
    });
    if (!done)
        return leaving(done.error(), Aftermath::NeedsRecovery);
    return {};
}

Result<> recover(const Journal& journal, const UndoContext& undoContext) {
    const Ledger ledger = TRY(readWhole(journal));
    for (auto record = ledger.records.rbegin(); record != ledger.records.rend(); ++record)
        if (record->isUnfinished())
            if (const Result<> done = goBack(journal, *record, undoContext); !done)
                return leaving(done.error(), Aftermath::NeedsRecovery);
    return {};
}

Result<> freeBackups(const Journal& journal, const std::vector<std::string>& ids) {
    const auto isMeant = [&](const Record& record) { return std::ranges::count(ids, record.id) > 0; };
    const Ledger ledger = TRY(readSettled(journal, isMeant));
    for (const std::string& id : ids)
        TRY(deleteBackups(journal, TRY(recordInForce(ledger, id))));
    return {};
}

} // namespace installer

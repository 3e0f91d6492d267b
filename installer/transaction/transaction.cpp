#include "installer/transaction/transaction.h"

#include "installer/changes/changes.h"
#include "installer/journal/codec.h"
#include "installer/packages/running.h"
#include "installer/transaction/survey.h"

#include <algorithm>
#include <chrono>

namespace installer {
namespace {

/// Running out of memory half-way is a failure like any other.
Result<> attempt(const std::function<Result<>()>& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::System, "cuDNN Setup", std::strerror(ENOMEM));
    }
}

/// Has a change take its turn in one phase of a transaction, if its kind has a part in that phase.
#define IN_PHASE(phase, change, context)                                                                               \
    std::visit(                                                                                                        \
        [&](auto& kind) -> Result<> {                                                                                  \
            if constexpr (requires { phase(kind, context); })                                                          \
                return phase(kind, context);                                                                           \
            return {};                                                                                                 \
        },                                                                                                             \
        change)

Result<> goForward(const Journal& journal, Record& record, const Transaction& transaction, Contents& contents,
                   const UndoContext& undoContext) {
    const auto saveRecord = [&] { return journal.save(record, State::Applying); };
    const ApplyContext context{
        {record, trustFor(record, journal.scope()), undoContext}, transaction, contents, saveRecord};
    TRY(journal.save(record, State::Staging));
    for (RecordedChange& change : record.changes)
        TRY(IN_PHASE(stage, change, context));
    TRY(contents.finish());
    TRY(requireUnchanged(transaction)); // Downloading and copying may have taken minutes.

    TRY(saveRecord());
    for (RecordedChange& change : record.changes)
        TRY(IN_PHASE(apply, change, context));
    return journal.save(record, State::Committed);
}

/// Takes an unfinished record back to the state before its transaction.
Result<> goBack(const Journal& journal, Record record, const UndoContext& undoContext) {
    ChangeContext context{record, trustFor(record, journal.scope()), undoContext};
    context.trust.linksCountAsAbsent = true;
    std::vector<RecordedChange> backwards(record.changes.rbegin(), record.changes.rend());
    // The cache mirrors the rest, so it comes last in this direction too.
    std::stable_partition(backwards.begin(), backwards.end(),
                          [](const RecordedChange& change) { return !std::holds_alternative<RefreshCache>(change); });
    for (const RecordedChange& change : backwards) {
        if (record.state != State::Staging)
            TRY(IN_PHASE(revert, change, context));
        TRY(IN_PHASE(unstage, change, context));
    }
    return record.state == State::Undoing ? journal.save(record, State::Undone) : journal.erase(record);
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

Result<> freeBackupsOf(const Journal& journal, Record record) {
    const UndoContext none;
    const ChangeContext context{record, trustFor(record, journal.scope()), none};
    // Files go first: a full disk is the usual reason to be here, and saving the record needs room.
    for (const RecordedChange& change : record.changes)
        TRY(IN_PHASE(deleteBackups, change, context));
    record.backupsFreed = true;
    return journal.save(record, State::Committed);
}

} // namespace

Result<> rehearse(const Transaction& transaction, Scope scope) {
    TRY(survey(transaction, scope));
    return {};
}

Result<> apply(const Journal& journal, const Transaction& transaction, Contents& contents, uid_t caller,
               const UndoContext& undoContext) {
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
    if (transaction.systemRun)
        return applySystemRun(journal, record, *transaction.systemRun, contents);

    const Result<> done = attempt([&] { return goForward(journal, record, transaction, contents, undoContext); });
    // The change stands even if its backups cannot be freed. History then shows them.
    if (done && !transaction.keepsBackups && record.backupBytes() > 0)
        std::ignore = freeBackupsOf(journal, record);
    if (done)
        return {};
    // A commit that failed to sync may be on disk all the same, and must not outlive the rollback.
    if (record.state == State::Committed && !journal.save(record, State::Applying))
        return leaving(done.error(), Aftermath::NeedsRecovery);
    if (!attempt([&] { return goBack(journal, record, undoContext); }))
        return leaving(done.error(), Aftermath::NeedsRecovery);
    return leaving(done.error(), record.state == State::Staging ? Aftermath::Untouched : Aftermath::RolledBack);
}

Result<> rehearseUndo(const Ledger& ledger, const std::string& id, Scope scope, const UndoContext& undoContext) {
    const Record record = TRY(recordInForce(ledger, id));
    if (record.backupsFreed)
        return fail(ErrorCode::BackupMissing);
    const std::set<Path> paths = record.claimedPaths();
    const std::set<Path> folders = record.foldersThatUndoNeeds();
    for (auto later = ledger.records.rbegin(); later->id != id; ++later) {
        if (later->state != State::Committed)
            continue;
        for (const Path& path : later->claimedPaths())
            if (paths.contains(path))
                return fail(ErrorCode::Superseded, path, later->id);
        for (const EmptiedFolders* emptied : later->changesOf<EmptiedFolders>())
            for (const EmptiedFolders::Entry& folder : emptied->folders)
                if (folders.contains(folder.path) && !TRY(lookAt(folder.path)).exists())
                    return fail(ErrorCode::Superseded, folder.path, later->id);
    }

    const ChangeContext context{record, trustFor(record, scope), undoContext};
    for (const RecordedChange& change : record.changes)
        TRY(IN_PHASE(check, change, context));
    return {};
}

Result<> undo(const Journal& journal, const std::string& id, const UndoContext& undoContext) {
    const Ledger ledger = TRY(readSettled(journal, withId(id)));
    TRY(rehearseUndo(ledger, id, journal.scope(), undoContext));
    Record record = *ledger.find(id);
    if (record.systemPackages() != nullptr)
        return fail(ErrorCode::Forbidden, {}, "the packages to remove were not shown");
    const ChangeContext context{record, trustFor(record, journal.scope()), undoContext};
    for (const RecordedChange& change : record.changes)
        TRY(IN_PHASE(beginUndo, change, context));
    const Result<> done = attempt([&] {
        return journal.save(record, State::Undoing).and_then([&] { return goBack(journal, record, undoContext); });
    });
    if (!done)
        return leaving(done.error(), Aftermath::NeedsRecovery);
    return {};
}

Result<> undo(const Journal& journal, const std::string& id, const SystemRun& removal, Contents& contents) {
    const Record record = TRY(recordInForce(TRY(readSettled(journal, withId(id))), id));
    if (record.systemPackages() == nullptr)
        return fail(ErrorCode::Forbidden, {}, "that change added no package");
    return undoSystemRun(journal, record, removal, contents);
}

Result<> recover(const Journal& journal, const UndoContext& undoContext) {
    const Ledger ledger = TRY(readWhole(journal));
    for (auto record = ledger.records.rbegin(); record != ledger.records.rend(); ++record) {
        if (!record->isUnfinished())
            continue;
        const Result<> done = record->systemPackages() != nullptr ? settleSystemRun(journal, *record)
                                                                  : goBack(journal, *record, undoContext);
        if (!done)
            return leaving(done.error(), Aftermath::NeedsRecovery);
    }
    return {};
}

Result<> freeBackups(const Journal& journal, const std::vector<std::string>& ids) {
    const auto isMeant = [&](const Record& record) { return std::ranges::count(ids, record.id) > 0; };
    const Ledger ledger = TRY(readSettled(journal, isMeant));
    for (const std::string& id : ids)
        TRY(recordInForce(ledger, id));
    // The oldest first, since an uninstall's folders may still hold the backups of an upgrade.
    for (const Record& record : ledger.records)
        if (isMeant(record))
            TRY(freeBackupsOf(journal, record));
    return {};
}

} // namespace installer

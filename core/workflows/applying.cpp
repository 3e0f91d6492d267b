#include "core/workflows/applying.h"

#include "core/scan/packages/owners.h"
#include "core/scan/scan.h"
#include "core/workflows/undo_context.h"
#include "installer/helper/surroundings.h"
#include "installer/transaction/transaction.h"

namespace core {
namespace {

using namespace installer;

Expected<> withOwnJournal(const std::function<Result<>(const Journal&)>& work) {
    return explained(Journal::lock(currentCaller().stateFolder(), Scope::User).and_then(work));
}

/// An ordinary user may be unable to look where root will work, and that is no reason to stop.
Expected<> asFarAsVisible(const Result<>& rehearsal) {
    return !rehearsal && rehearsal.error().code == ErrorCode::Denied && geteuid() != 0 ? Expected<>()
                                                                                       : explained(rehearsal);
}

Expected<> afterSystemPart(Expected<> userPart, bool systemPartDone) {
    if (userPart || !systemPartDone)
        return userPart;
    return tl::unexpected(Error{
        Text::tr("The system's part is done, but the part in your own files is not.") + " " + userPart.error().cause,
        Text::tr("Undo the change in History, or mend the cause and run Repair."), Error::Kind::PartlyDone});
}

/// A package can come to own a file without touching it, and the helper reads no package manager's records.
Result<> requireSameOwners(const Plan& plan, const Owners& seen) {
    const Owners now = readSystemOwners({});
    for (const Step& step : plan.steps())
        if (now.of(pathOf(step)).isPackaged() && !seen.of(pathOf(step)).isPackaged())
            return fail(ErrorCode::StalePlan, pathOf(step));
    return {};
}

/// Each part is held against its scan again when its turn comes. Doing it for both first keeps an outdated user part
/// from leaving the system's applied alone.
Result<> requireCurrent(const Plan& plan, const Owners& owners, const Journal* ownJournal) {
    if (ownJournal != nullptr && ownJournal->read().fingerprint() != plan.user.journalSeen)
        return fail(ErrorCode::StalePlan);
    TRY(requireUnchanged(plan.system));
    TRY(requireUnchanged(plan.user));
    return requireSameOwners(plan, owners);
}

} // namespace

Expected<> rehearse(const Plan& plan) {
    TRY(asFarAsVisible(checkSystemTransaction(plan.system)));
    TRY(asFarAsVisible(installer::rehearse(plan.system, Scope::System)));
    return explained(installer::rehearse(plan.user, Scope::User));
}

Expected<> applyPlan(const Plan& plan, const Owners& owners, Prompt prompt, const Monitor& monitor) {
    const Caller caller = currentCaller();
    std::optional<Journal> ownJournal;
    if (!plan.user.steps.empty())
        ownJournal.emplace(TRY(explained(Journal::lock(caller.stateFolder(), Scope::User))));
    const auto isCurrent = [&] { return requireCurrent(plan, owners, ownJournal ? &*ownJournal : nullptr); };

    const bool hasSystemPart = !plan.system.steps.empty();
    if (hasSystemPart) {
        // A download for the user part must not be able to fail once the system's is in.
        for (LazyArchive* archive : plan.lazyArchivesOf(plan.user))
            TRY(archive->finish(monitor));
        SourceFiles files(plan, plan.system, monitor);
        TRY(askHelper({Request::Task::Apply, plan.system}, caller, prompt, monitor, isCurrent, &files));
    } else {
        TRY(explained(isCurrent()));
    }
    if (!ownJournal)
        return {};
    // Once the system part is in, a cancel would only leave half of the plan.
    const Monitor rest = hasSystemPart ? Monitor{.report = monitor.report, .log = monitor.log} : monitor;
    SourceFiles files(plan, plan.user, rest);
    Expected<> done = afterSystemPart(files.explain(apply(*ownJournal, plan.user, files, caller.user)), hasSystemPart);
    if (!done && hasSystemPart && !plan.system.keepsBackups)
        done.error().nextStep = Text::tr("Mend the cause and run Repair.");
    return done;
}

Expected<> recoverInterrupted(Prompt prompt, bool userOnly, const Monitor& monitor) {
    const Caller caller = currentCaller();
    const Ledgers ledgers = readLedgers(caller);
    const auto isUnfinished = [](const Record& record) { return record.isUnfinished(); };
    const UndoContext undoContext = undoContextOf(ledgers);
    if (!userOnly && std::ranges::any_of(ledgers.system.records, isUnfinished))
        TRY(askHelper({.task = Request::Task::Recover, .spared = undoContext.spared}, caller, prompt, monitor));
    if (!std::ranges::any_of(ledgers.user.records, isUnfinished))
        return {};
    return withOwnJournal([&](const Journal& journal) { return recover(journal, undoContext); });
}

Expected<> rehearseUndo(const Change& change) {
    const Caller caller = currentCaller();
    const Ledgers ledgers = readLedgers(caller, withId(change.id));
    if (change.inSystem)
        TRY(asFarAsVisible(installer::rehearseUndo(ledgers.system, change.id, Scope::System)));
    if (change.inUser)
        TRY(explained(installer::rehearseUndo(ledgers.user, change.id, Scope::User, undoContextOf(ledgers))));
    return explained(requireNoNewOwner(change, caller));
}

Expected<> undo(const Change& change, Prompt prompt, const Monitor& monitor) {
    const Caller caller = currentCaller();
    TRY(rehearseUndo(change)); // The question may have stood open for long.
    monitor.report({Text::tr("Undoing")});
    const auto lastCheck = [&] { return requireNoNewOwner(change, caller); };
    if (change.inSystem)
        TRY(askHelper({Request::Task::Undo, {change.id}}, caller, prompt, monitor, lastCheck));
    if (!change.inUser)
        return {};
    const UndoContext undoContext = undoContextOf(readLedgers(caller));
    const auto undoIt = [&](const Journal& journal) { return installer::undo(journal, change.id, undoContext); };
    return afterSystemPart(withOwnJournal(undoIt), change.inSystem);
}

Expected<> freeBackups(const std::vector<Change>& changes, Prompt prompt, const Monitor& monitor) {
    std::vector<std::string> systems;
    std::vector<std::string> own;
    for (const Change& change : changes) {
        if (change.inSystem)
            systems.push_back(change.id);
        if (change.inUser)
            own.push_back(change.id);
    }
    if (!systems.empty())
        TRY(askHelper({.task = Request::Task::FreeBackups, .ids = systems}, currentCaller(), prompt, monitor));
    if (own.empty())
        return {};
    return withOwnJournal([&](const Journal& journal) { return installer::freeBackups(journal, own); });
}

} // namespace core

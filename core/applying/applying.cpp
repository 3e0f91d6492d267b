#include "core/applying/applying.h"

#include "core/scan/scan.h"
#include "installer/helper/rules.h"
#include "installer/transaction/transaction.h"

namespace core {
namespace {

using namespace installer;

class LocalContents : public Contents {
public:
    LocalContents(const Part& part, const Monitor& monitor) : m_files(part, monitor), m_monitor(monitor) {}
    Result<> send(const PutFile& file, const Sink& sink) override { return m_files.send(file, sink); }
    Result<> finish() override { return m_monitor.isCancelled() ? fault(FaultCode::Cancelled) : Result<>(); }

private:
    SourceFiles m_files;
    const Monitor& m_monitor;
};

Expected<> withOwnJournal(const std::function<Result<>(const Journal&)>& work) {
    return explained(Journal::lock(currentCaller().stateFolder(), Scope::User).and_then(work));
}

/// An ordinary user may be unable to look where root will work, and that is no reason to stop.
Expected<> asFarAsVisible(const Result<>& rehearsal) {
    return !rehearsal && rehearsal.error().code == FaultCode::Denied && geteuid() != 0 ? Expected<>()
                                                                                       : explained(rehearsal);
}

Expected<> afterSystemPart(Expected<> userPart, bool systemPartDone) {
    if (userPart || !systemPartDone)
        return userPart;
    return tl::unexpected(Error{
        Text::tr("The system's part is done, but the part in your own files is not.") + " " + userPart.error().cause,
        Text::tr("Undo the change in History, or mend the cause and run Repair."), Error::Kind::PartlyDone});
}

void addRecord(Change& change, const Record& record) {
    change.id = record.id;
    change.action = record.action;
    change.subject = toText(record.subject);
    change.time = std::max(change.time, QDateTime::fromMSecsSinceEpoch(record.time));
    change.caller = record.caller;
    change.backupBytes += record.backupBytes();
    change.backupsFreed = change.backupsFreed || record.backupsFreed;
    if (record.isUnfinished())
        change.state = Change::State::Unfinished;
    for (const EntryChange& entry : record.entries)
        change.paths.push_back(entry.path);
    for (const ModeChange& mode : record.modes)
        change.paths.push_back(mode.path);
    for (const TextChange& text : record.texts)
        change.paths.push_back(text.path);
    for (const AlternativeChange& alternative : record.alternatives)
        change.paths.push_back(pathOf(alternative.request));
}

} // namespace

Expected<> rehearse(const Plan& plan) {
    TRY(asFarAsVisible(checkSystemPart(plan.system)));
    TRY(asFarAsVisible(installer::rehearse(plan.system, Scope::System)));
    return explained(installer::rehearse(plan.user, Scope::User));
}

Expected<> carryOut(const Plan& plan, Prompt prompt, const Monitor& monitor) {
    const Caller caller = currentCaller();
    const bool hasSystemPart = !plan.system.steps.empty();
    if (hasSystemPart)
        TRY(askHelper({Request::Task::Apply, plan.system}, caller, prompt, monitor));
    if (plan.user.steps.empty())
        return {};
    // Once the system part is in, a cancel would only leave half of the plan.
    const Monitor rest = hasSystemPart ? Monitor{monitor.report} : monitor;
    LocalContents contents(plan.user, rest);
    return afterSystemPart(
        withOwnJournal([&](const Journal& journal) { return apply(journal, plan.user, contents, caller.user); }),
        hasSystemPart);
}

Expected<> recoverInterrupted(Prompt prompt, bool userOnly, const Monitor& monitor) {
    const Caller caller = currentCaller();
    const Ledgers ledgers = readLedgers(caller);
    const auto isUnfinished = [](const Record& record) { return record.isUnfinished(); };
    if (!userOnly && anyOf(ledgers.system.records, isUnfinished))
        TRY(askHelper({Request::Task::Recover, {}}, caller, prompt, monitor));
    return anyOf(ledgers.user.records, isUnfinished) ? withOwnJournal(recover) : Expected<>();
}

QString Change::title() const {
    switch (action) {
    case Action::Install:
        return phrase(Text::tr("Installed %1"), subject);
    case Action::Repair:
        return phrase(Text::tr("Repaired %1"), subject);
    case Action::Switch:
        return phrase(Text::tr("Switched to %1"), subject);
    case Action::Uninstall:
        return phrase(Text::tr("Uninstalled %1"), subject);
    case Action::Prefix:
        break;
    }
    return phrase(Text::tr("Made a prefix for %1"), subject);
}

QString Change::status() const {
    if (state != State::InForce)
        return state == State::Undone ? Text::tr("undone") : Text::tr("unfinished");
    if (backupsFreed)
        return Text::tr("in force; backups freed");
    return backupBytes > 0 ? phrase(Text::tr("in force; backups hold %1"), sizeText(backupBytes))
                           : Text::tr("in force");
}

std::vector<Change> history(const Ledgers& ledgers) {
    std::map<std::string, Change> byId;
    for (const Ledger* ledger : {&ledgers.system, &ledgers.user}) {
        for (const Record& record : ledger->records) {
            Change& change = byId[record.id];
            addRecord(change, record);
            (ledger == &ledgers.system ? change.inSystem : change.inUser) = record.state == State::Committed;
        }
    }
    std::vector<Change> changes;
    for (auto& [id, change] : byId) {
        if (change.state == Change::State::InForce && !change.inSystem && !change.inUser)
            change.state = Change::State::Undone;
        changes.push_back(std::move(change));
    }
    std::sort(changes.begin(), changes.end(), [](const Change& a, const Change& b) { return a.time > b.time; });
    return changes;
}

Expected<Change> findChange(const std::string& id, bool userOnly) {
    const Caller caller = currentCaller();
    const Ledgers ledgers = readLedgers(caller);
    // Going by what can be read might undo an earlier change in place of the one meant.
    for (const Ledger* ledger : {&ledgers.system, &ledgers.user})
        for (const Fault& unreadable : ledger->unreadable)
            if (unreadable.path.stem() == id || (id.empty() && !anyOf(ledger->records, [&](const Record& one) {
                                                     return one.id > unreadable.path.stem().string();
                                                 })))
                return tl::unexpected(explain(unreadable));
    for (const Change& change : history(ledgers)) {
        if (change.state != Change::State::InForce ||
            !(id.empty() ? change.caller == caller.user && !(userOnly && change.inSystem) : change.id == id))
            continue;
        if (userOnly && change.inSystem)
            return refuse(Text::tr("That change has a system part, which needs root."),
                          {{}, {action::AllowAdministrator{}}});
        return change;
    }
    if (id.empty())
        return refuse(Text::tr("You have made no change that is still in force."), Text::tr("History lists the IDs."));
    return tl::unexpected(explain({FaultCode::UnknownId, {}, id}));
}

Expected<> rehearseUndo(const Change& change) {
    const Ledgers ledgers = readLedgers(currentCaller());
    if (change.inSystem)
        TRY(asFarAsVisible(installer::rehearseUndo(ledgers.system, change.id, Scope::System)));
    return change.inUser ? explained(installer::rehearseUndo(ledgers.user, change.id, Scope::User)) : Expected<>();
}

Expected<> undo(const Change& change, Prompt prompt, const Monitor& monitor) {
    monitor.report({Text::tr("Undoing")});
    if (change.inSystem)
        TRY(askHelper({Request::Task::Undo, {change.id}}, currentCaller(), prompt, monitor));
    if (!change.inUser)
        return {};
    return afterSystemPart(withOwnJournal([&](const Journal& journal) { return installer::undo(journal, change.id); }),
                           change.inSystem);
}

Expected<> undoById(const std::string& id, Prompt prompt, const Monitor& monitor) {
    const Change change = TRY(findChange(id));
    TRY(rehearseUndo(change));
    return undo(change, prompt, monitor);
}

Expected<> freeBackups(const Change& change, Prompt prompt, const Monitor& monitor) {
    if (change.inSystem)
        TRY(askHelper({Request::Task::FreeBackups, {change.id}}, currentCaller(), prompt, monitor));
    return change.inUser
               ? withOwnJournal([&](const Journal& journal) { return installer::freeBackups(journal, change.id); })
               : Expected<>();
}

} // namespace core

#include "core/workflows/history.h"
#include "app/cli/agreement.h"
#include "core/workflows/launch.h"

namespace cli {
namespace {

using namespace core;

Expected<Exit> freeSpace(const Options& options, Console& console) {
    FreeBackupsWorkflow workflow(TRY(options.changeOptions()), options.freeId);
    Agreement agreement(workflow, options, console);
    const Proposal proposal = TRY(agreement.propose());
    if (TRY(agreement.apply(proposal)))
        console.json["freed_bytes"] = static_cast<qint64>(proposal.change->backupBytes);
    return Exit::Done;
}

} // namespace

Expected<Exit> history(const Options& options, Console& console) {
    if (!options.freeId.empty())
        return freeSpace(options, console);
    const Ledgers ledgers = readLedgers(currentCaller());
    QJsonArray list;
    std::vector<QStringList> rows;
    for (const Change& change : core::history(ledgers)) {
        list << QJsonObject{
            {"id", toText(change.id)},
            {"action", toText(installer::nameOf(change.action))},
            {"subject", change.subject},
            {"time", change.time.toUTC().toString(Qt::ISODate)},
            {"uid", static_cast<qint64>(change.caller)},
            {"state", std::array{"in-force", "undone", "unfinished"}.at(static_cast<size_t>(change.state))},
            {"undoable", change.canBeUndone()},
            {"backup_bytes", static_cast<qint64>(change.backupBytes)}};
        rows.push_back({toText(change.id), change.title(), change.status()});
    }
    console.json["transactions"] = list;
    console.printTable(rows, {});
    if (rows.empty())
        console.print(Text::tr("cuDNN Setup has changed nothing on this machine."));
    for (const installer::Ledger* ledger : {&ledgers.system, &ledgers.user})
        for (const installer::Fault& fault : ledger->unreadable)
            console.tell(explain(fault).cause, Tone::Warning);
    return Exit::Done;
}

Expected<Exit> undo(const Options& options, Console& console) {
    UndoWorkflow workflow(TRY(options.changeOptions()), options.operand());
    Agreement agreement(workflow, options, console);
    if (TRY(agreement.apply(TRY(agreement.propose()))))
        console.print(Text::tr("Undone."), Tone::Good);
    return Exit::Done;
}

} // namespace cli

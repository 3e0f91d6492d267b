#include "app/cli/commands.h"
#include "core/programs/launch.h"

namespace cli {
namespace {

using namespace core;

void showChange(const Change& change, Console& console) {
    console.print(phrase("%1 (%2)", change.title(), change.id), Tone::Strong);
    std::map<Path, int> counts;
    for (const Path& path : change.paths)
        ++counts[path.parent_path()];
    for (const Path& path : change.paths)
        if (int& count = counts[path.parent_path()]; count > 0)
            console.print("  " + (count <= 3 ? toText(path)
                                             : phrase(Text::tr("%n name(s) in %1", nullptr, std::exchange(count, 0)),
                                                      path.parent_path())));
    console.json["id"] = toText(change.id);
}

Expected<Exit> freeSpace(const Options& options, Console& console) {
    const Change change = TRY(findChange(options.freeId, options.user));
    showChange(change, console);
    console.print(phrase(Text::tr("Its backups hold %1. Without them it can no longer be undone."),
                         sizeText(change.backupBytes)));
    if (options.dryRun)
        return Exit::Done;
    TRY(confirm(Text::tr("Delete them?"), options, console));
    TRY(freeBackups(change, Prompt::Terminal, console.monitor()));
    console.json["freed_bytes"] = static_cast<qint64>(change.backupBytes);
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
    // What the user wants undone may be the interrupted change itself.
    const std::vector<Change> changes = core::history(readLedgers(currentCaller()));
    const bool meansUnfinished = !changes.empty() && changes.front().state == Change::State::Unfinished &&
                                 (options.operands.empty() || options.operand() == changes.front().id);
    TRY(recoverFirst(options, console));
    const Expected<Change> found = findChange(meansUnfinished ? changes.front().id : options.operand(), options.user);
    if (meansUnfinished && !found && (options.dryRun || console.json["changed"].toBool()))
        return Exit::Done;
    const Change change = TRY(found);
    console.print(Text::tr("To undo:"));
    showChange(change, console);
    TRY(rehearseUndo(change));
    if (options.dryRun)
        return Exit::Done;
    TRY(confirm(Text::tr("Put these back as they were?"), options, console));
    TRY(core::undo(change, Prompt::Terminal, console.monitor()));
    console.json["changed"] = true;
    console.print(Text::tr("Undone."), Tone::Good);
    return Exit::Done;
}

} // namespace cli

#include "core/workflows/undo_context.h"

#include "core/scan/packages/owners.h"
#include "core/scan/scan.h"
#include "core/scan/shell/block_place.h"
#include "installer/journal/journal.h"

namespace core {

using namespace installer;

UndoContext undoContextOf(const Ledgers& ledgers) {
    UndoContext undoContext{.mayInsert = isPlaceForBlock};
    // Only recovery spares anything, and reading every package's list is slow.
    if (ledgers.interrupted().empty())
        return undoContext;
    const Owners owners = readSystemOwners({});
    const auto spareIfPackaged = [&](const Path& path) {
        if (owners.of(path).isPackaged() && lookAt(path).value_or(Node()).exists())
            undoContext.spared.push_back(path);
    };
    for (const Record* record : ledgers.interrupted()) {
        for (const EntryChange& entry : record->entries)
            spareIfPackaged(entry.path);
        for (const ModeChange& mode : record->modes)
            spareIfPackaged(mode.path);
    }
    return undoContext;
}

Result<> requireNoNewOwner(const Change& change, const Caller& caller) {
    const Ledgers ledgers = readLedgers(caller, withId(change.id));
    const Owners owners = readSystemOwners({});
    for (const auto& [ledger, folder] :
         {std::pair{&ledgers.system, systemStateFolder}, {&ledgers.user, caller.stateFolder()}}) {
        const Record* record = ledger->find(change.id);
        if (record == nullptr)
            continue;
        const std::int64_t committed = TRY(lookAt(recordFile(folder, change.id))).written;
        for (const EntryChange& entry : record->entries) {
            // A package's link that we mended, and that nobody has touched since, is the one exception.
            const bool isStillOurMend =
                entry.after.kind == Node::Kind::Link && lookAt(entry.path).value_or(Node()).changed <= committed;
            const Ownership owner = owners.of(entry.path);
            if (owner.isPackaged() && !isStillOurMend)
                return fail(ErrorCode::Packaged, entry.path, owner.package);
        }
    }
    return {};
}

} // namespace core

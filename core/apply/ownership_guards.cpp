#include "core/apply/ownership_guards.h"

#include "core/packages/owned_files.h"
#include "core/packages/owners.h"
#include "core/scan/scan.h"
#include "core/system/caller.h"
#include "installer/journal/journal.h"

namespace core {
namespace {

using installer::ErrorCode;
using installer::Node;
using installer::Record;

/// Whether a package owns the path; an error if that cannot be told. None installs into a home folder.
Expected<bool> isPackaged(const Path& path, const Owners& owners) {
    if (owners.unreadable && isFileOfInterest(path.native()) && !currentCaller().isInHome(path))
        return tl::unexpected(*owners.unreadable);
    return owners.of(path).isPackaged();
}

/// Root's paths may be a package's even where the file is gone. A new name in the caller's own folders is none's.
std::vector<Path> pathsThatMayBePackaged(const Plan& plan) {
    std::vector<Path> paths;
    for (const installer::Step& step : plan.system.steps)
        paths.push_back(pathOf(step));
    for (const installer::Step& step : plan.user.steps)
        if (installer::lookAt(pathOf(step)).value_or(Node()).exists())
            paths.push_back(pathOf(step));
    return paths;
}

Expected<> requireNoNewOwnerIn(const Record& record, const Path& stateFolder, const Owners& owners) {
    const std::int64_t committed =
        TRY(explained(installer::lookAt(installer::recordFile(stateFolder, record.id)))).written;
    for (const installer::EntryChange& entry : record.entries()) {
        // A package's link that we mended, and that nobody has touched since, is the one exception.
        const bool isStillOurMend =
            entry.after.kind == Node::Kind::Link && installer::lookAt(entry.path).value_or(Node()).changed <= committed;
        if (!isStillOurMend && TRY(isPackaged(entry.path, owners)))
            return tl::unexpected(explain({ErrorCode::Packaged, entry.path, owners.of(entry.path).package}));
    }
    return {};
}

} // namespace

Expected<> requireKnownOwners(const Plan& plan, const Owners& owners) {
    for (const Path& path : pathsThatMayBePackaged(plan))
        TRY(isPackaged(path, owners));
    return {};
}

Expected<> requireSameOwners(const Plan& plan, const Owners& seen) {
    const Owners now = readSystemOwners({});
    for (const Path& path : pathsThatMayBePackaged(plan))
        if (TRY(isPackaged(path, now)) && !seen.of(path).isPackaged())
            return tl::unexpected(explain({ErrorCode::StalePlan, path}));
    return {};
}

Expected<> requireNoNewOwner(const Change& change, const Caller& caller) {
    const Ledgers ledgers = readLedgers(caller, installer::withId(change.id));
    const Owners owners = readSystemOwners({});
    if (const Record* record = ledgers.system.find(change.id))
        TRY(requireNoNewOwnerIn(*record, installer::systemStateFolder, owners));
    if (const Record* record = ledgers.user.find(change.id))
        TRY(requireNoNewOwnerIn(*record, caller.stateFolder(), owners));
    return {};
}

Expected<std::vector<Path>> namesToSpare(const std::vector<const Record*>& interrupted) {
    const Owners owners = readSystemOwners({});
    std::vector<Path> spared;
    for (const Record* record : interrupted)
        for (const Path& path : record->claimedPaths())
            if (installer::lookAt(path).value_or(Node()).exists() && TRY(isPackaged(path, owners)))
                spared.push_back(path);
    return spared;
}

} // namespace core

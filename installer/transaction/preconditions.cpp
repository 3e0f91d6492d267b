// Holds the machine against what the scan saw.

#include "installer/os/hashing.h"
#include "installer/plan/names.h"
#include "installer/transaction/transaction.h"

#include <algorithm>

namespace installer {
namespace {

Result<> requireAsSeen(const Precondition& seen) {
    Result<Node> now = lookAt(seen.path);
    // Root is about to look again.
    if (!now && now.error().code == ErrorCode::Denied)
        return {};
    if (now && now->kind == Node::Kind::File && !seen.node.sha256.empty())
        now->sha256 = TRY(hashFile(seen.path));
    if (!seen.matches(TRY(now)))
        return fail(ErrorCode::StalePlan, seen.path);
    return {};
}

Result<> requireAsListed(const Listing& listing) {
    for (const Path& entry : listFolder(listing.folder)) {
        const std::string name = entry.filename();
        if (isCudnnFileName(name) && std::ranges::count(listing.names, name) == 0)
            return fail(ErrorCode::StalePlan, entry);
    }
    for (const std::string& name : listing.names)
        if (const Result<Node> now = lookAt(listing.folder / name); now && !now->exists())
            return fail(ErrorCode::StalePlan, listing.folder / name);
    return {};
}

} // namespace

Result<> requireUnchanged(const Transaction& transaction) {
    std::set<Path> covered;
    for (const Precondition& seen : transaction.seen) {
        TRY(requireAsSeen(seen));
        if (seen.extent != Precondition::Extent::Shape)
            covered.insert(seen.path);
    }
    for (const Listing& listing : transaction.listed)
        TRY(requireAsListed(listing));
    for (const Step& step : transaction.steps) {
        // Rebuilding the cache is right whatever it holds, and a manager's path is only our own folder.
        const bool replacesNothing =
            std::holds_alternative<RefreshCache>(step) || std::holds_alternative<RunManager>(step);
        if (!replacesNothing && !covered.contains(pathOf(step)))
            return fail(ErrorCode::Forbidden, pathOf(step), "the step does not say what it expects");
    }
    return {};
}

} // namespace installer

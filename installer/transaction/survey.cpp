#include "installer/plan/names.h"
#include "installer/transaction/changes.h"

#include <algorithm>
#include <map>

#include <unistd.h>

namespace installer {
namespace {

/// Notes the folders that must be made for `folder` to exist, and opens the nearest that does.
Result<Folder> nearestFolder(const Path& folder, const Trust& trust, std::vector<Path>& newFolders) {
    if (std::optional<Folder> found = TRY(Folder::find(folder, trust)))
        return *std::move(found);
    Folder above = TRY(nearestFolder(folder.parent_path(), trust, newFolders));
    if (std::find(newFolders.begin(), newFolders.end(), folder) == newFolders.end())
        newFolders.push_back(folder);
    return above;
}

/// Finds a read-only or full target before anything is written.
Result<> surveyFolders(const Transaction& transaction, const Trust& trust, Record& record) {
    constexpr std::uint64_t bookkeeping = 1 << 20;
    std::map<dev_t, std::uint64_t> needed;
    for (const Step& step : transaction.steps) {
        if (std::holds_alternative<SetMode>(step))
            continue;
        const Folder folder = TRY(nearestFolder(pathOf(step).parent_path(), trust, record.newFolders));
        // An ordinary user rehearsing a system part is rightly denied; a read-only mount stops root too.
        const Result<> writable = folder.requireWritable();
        if (!writable && !(trust.rootOnly && geteuid() != 0 && writable.error().code == ErrorCode::Denied))
            return tl::unexpected(writable.error());
        if (const auto* file = std::get_if<PutFile>(&step)) {
            const std::uint64_t total = (needed[TRY(folder.device())] += file->size) + bookkeeping;
            if (total > TRY(folder.freeBytes())) {
                std::uint64_t all = bookkeeping;
                for (const Step& other : transaction.steps)
                    all += std::holds_alternative<PutFile>(other) ? std::get<PutFile>(other).size : 0;
                return fail(ErrorCode::NoSpace, folder.path(), std::to_string(all));
            }
        }
    }
    return {};
}

Result<> surveyStep(const Step& step, const Transaction& transaction, const Trust& trust, Record& record) {
    const uid_t user = geteuid();
    const gid_t group = getegid();
    const auto addEntry = [&](const Path& path, Node after) -> Result<> {
        const Node before = TRY(inspect(path, trust));
        if (before.kind == Node::Kind::Folder || before.kind == Node::Kind::Other)
            return fail(ErrorCode::System, path, std::strerror(before.kind == Node::Kind::Folder ? EISDIR : EEXIST));
        record.entries.push_back({path, before, std::move(after)});
        return {};
    };
    return std::visit(
        Overloaded{[&](const PutFile& file) {
                       const mode_t mode = installedMode(file.path.filename().native());
                       return addEntry(file.path, {Node::Kind::File, mode, user, group, file.size, file.sha256, {}});
                   },
                   [&](const PutLink& link) {
                       return addEntry(link.path, {Node::Kind::Link, 0777, user, group, 0, {}, link.target});
                   },
                   [&](const Retire& retire) { return addEntry(retire.path, {}); },
                   [&](const SetMode& set) -> Result<> {
                       const Node now = TRY(inspect(set.path, trust));
                       if (now.kind != Node::Kind::File && now.kind != Node::Kind::Folder)
                           return fail(ErrorCode::StalePlan, set.path);
                       const std::int64_t written = now.kind == Node::Kind::File ? now.written : 0;
                       record.modes.push_back(
                           {.path = set.path, .before = now.mode, .after = set.mode, .written = written});
                       return {};
                   },
                   [&](const SetAlternative& set) -> Result<> {
                       record.alternatives.push_back(TRY(surveyAlternative(set, transaction, trust)));
                       return {};
                   },
                   [&](const RunManager& run) -> Result<> {
                       record.managers.push_back(surveyManager(run));
                       return {};
                   },
                   [&](const RefreshCache&) -> Result<> {
                       record.refreshesCache = true;
                       return {};
                   },
                   [&](const auto& /* one that edits text */) -> Result<> {
                       record.texts.push_back(TRY(surveyText(step, trust)));
                       return {};
                   }},
        step);
}

} // namespace

Trust trustFor(const Record& record, Scope scope) {
    Trust trust{scope == Scope::System, {}};
    for (const ModeChange& change : record.modes)
        trust.excused.insert(change.path);
    return trust;
}

Result<Record> survey(const Transaction& transaction, Scope scope) {
    Trust trust{scope == Scope::System, {}};
    std::set<Path> paths;
    for (const Step& step : transaction.steps) {
        if (!paths.insert(pathOf(step)).second)
            return fail(ErrorCode::Forbidden, pathOf(step), "two steps change one path");
        if (std::holds_alternative<SetMode>(step))
            trust.excused.insert(pathOf(step));
    }
    Record record{transaction.id, transaction.action, transaction.subject};
    TRY(surveyFolders(transaction, trust, record));
    for (const Step& step : transaction.steps)
        TRY(surveyStep(step, transaction, trust, record));
    // New files arrive, then links turn to them, and only then do old files go: no name leads nowhere meanwhile.
    const auto rank = [](const EntryChange& entry) {
        return entry.after.kind == Node::Kind::File ? 0 : entry.after.exists() ? 1 : 2;
    };
    std::stable_sort(record.entries.begin(), record.entries.end(),
                     [&](const EntryChange& a, const EntryChange& b) { return rank(a) < rank(b); });
    return record;
}

} // namespace installer

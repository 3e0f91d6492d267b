#include "installer/transaction/survey.h"

#include "installer/changes/changes.h"
#include "installer/plan/text_steps.h"

#include <algorithm>
#include <map>

#include <unistd.h>

namespace installer {
namespace {

constexpr std::uint64_t bookkeepingBytes = 1 << 20;

std::uint64_t bytesNeededBy(const Transaction& transaction) {
    std::uint64_t bytes = bookkeepingBytes;
    for (const Step& step : transaction.steps)
        if (const auto* file = std::get_if<PutFile>(&step))
            bytes += file->size;
    return bytes;
}

/// Whether the transaction itself makes the virtual environment that this manager runs in.
bool isInNewEnvironment(const RunManager& run, const Transaction& transaction) {
    return std::ranges::any_of(transaction.steps,
                               [&](const Step& step) { return pathOf(step) == run.environment / "pyvenv.cfg"; });
}

/// It also finds a read-only or full target before anything is written.
Result<std::vector<NewFolder>> surveyFolders(const Transaction& transaction, const Trust& trust) {
    std::vector<NewFolder> newFolders;
    std::map<dev_t, std::uint64_t> needed;
    for (const Step& step : transaction.steps) {
        if (std::holds_alternative<SetMode>(step))
            continue;
        if (const auto* run = std::get_if<RunManager>(&step); run != nullptr && isInNewEnvironment(*run, transaction))
            TRY(surveyFolder(run->site, trust, newFolders));
        const Folder folder = TRY(surveyFolder(pathOf(step).parent_path(), trust, newFolders));
        // An ordinary user rehearsing a system part is rightly denied; a read-only mount stops root too.
        const Result<> writable = folder.requireWritable();
        const bool isRehearsalForRoot = trust.rootOnly && geteuid() != 0;
        if (!writable && !(isRehearsalForRoot && writable.error().code == ErrorCode::Denied))
            return tl::unexpected(writable.error());
        if (const auto* file = std::get_if<PutFile>(&step)) {
            const std::uint64_t soFar = needed[TRY(folder.device())] += file->size;
            if (soFar + bookkeepingBytes > TRY(folder.freeBytes()))
                return fail(ErrorCode::NoSpace, folder.path(), std::to_string(bytesNeededBy(transaction)));
        }
    }
    return newFolders;
}

/// Modes come first, since a closed folder may be in the way of all else. A manager reads its project's files, and
/// links or a .pth file may lead to what it installs. A new environment must be there before it. The cache mirrors all
/// that came before.
Result<std::vector<RecordedChange>> surveyChanges(const Transaction& transaction, const Trust& trust) {
    const std::vector<NewFolder> newFolders = TRY(surveyFolders(transaction, trust));
    std::vector<RecordedChange> changes;
    for (const Step& step : transaction.steps)
        if (const auto* mode = std::get_if<SetMode>(&step))
            changes.emplace_back(TRY(surveyMode(*mode, trust)));
    changes.insert(changes.end(), newFolders.begin(), newFolders.end());
    for (const Step& step : transaction.steps)
        if (std::holds_alternative<EditProject>(step))
            changes.emplace_back(TRY(surveyText(step, trust)));
    std::vector<RecordedChange> inNewEnvironments;
    for (const Step& step : transaction.steps)
        if (const auto* run = std::get_if<RunManager>(&step))
            (isInNewEnvironment(*run, transaction) ? inNewEnvironments : changes).emplace_back(surveyManager(*run));
    changes.emplace_back(TRY(surveyFiles(transaction, trust)));
    if (!transaction.rootToTidy.empty())
        changes.emplace_back(TRY(surveyEmptiedFolders(transaction, trust)));
    changes.insert(changes.end(), inNewEnvironments.begin(), inNewEnvironments.end());
    for (const Step& step : transaction.steps)
        if (editsText(step) && !std::holds_alternative<EditProject>(step))
            changes.emplace_back(TRY(surveyText(step, trust)));
    for (const Step& step : transaction.steps)
        if (const auto* choice = std::get_if<SetAlternative>(&step))
            changes.emplace_back(TRY(surveyAlternative(*choice, transaction, trust)));
    for (const Step& step : transaction.steps)
        if (std::holds_alternative<RefreshCache>(step))
            changes.emplace_back(RefreshCache());
    return changes;
}

} // namespace

Trust trustFor(const Record& record, Scope scope) {
    Trust trust{.rootOnly = scope == Scope::System};
    for (const ModeChange* change : record.changesOf<ModeChange>())
        trust.excused.insert(change->path);
    return trust;
}

Result<Record> survey(const Transaction& transaction, Scope scope) {
    Trust trust{.rootOnly = scope == Scope::System};
    std::set<Path> paths;
    for (const Step& step : transaction.steps) {
        if (!paths.insert(pathOf(step)).second)
            return fail(ErrorCode::Forbidden, pathOf(step), "two steps change one path");
        if (std::holds_alternative<SetMode>(step))
            trust.excused.insert(pathOf(step));
    }
    Record record{.id = transaction.id, .action = transaction.action, .subject = transaction.subject};
    record.changes = TRY(surveyChanges(transaction, trust));
    return record;
}

} // namespace installer

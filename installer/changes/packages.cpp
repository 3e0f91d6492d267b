// The run of an environment's own package manager. Staging downloads, which may take long and changes nothing. Applying
// backs up, has the manager install what was downloaded, and notes what that changed.

#include "installer/changes/changes.h"
#include "installer/environment/backup.h"

#include <algorithm>

#include <sys/stat.h>

namespace installer {
namespace {

const RunManager& stepOf(const ManagerChange& change, const Transaction& transaction) {
    const auto isIts = [&](const Step& step) { return pathOf(step) == RunManager::ownFolderIn(change.environment); };
    return std::get<RunManager>(*std::ranges::find_if(transaction.steps, isIts));
}

/// The whole lines after the first `passed` bytes, which then count them too. A progress bar ends its lines in returns.
std::string takeNewLines(const std::string& text, size_t& passed) {
    const std::string_view news = std::string_view(text).substr(passed);
    const size_t length = news.find_last_of("\r\n") + 1;
    passed += length;
    return std::string(news.substr(0, length));
}

Result<> runCommand(const ManagerCommand& step, const RunManager& run, Contents& contents) {
    Command command = commandAs(run.owner, step);
    // The supervisor takes the program's path, and then its whole argument list.
    command.arguments = run.supervisor;
    command.arguments.push_back(step.words.front());
    command.arguments.insert(command.arguments.end(), step.words.begin(), step.words.end());
    command.tidiesUp = true;
    // Whoever shares the environment can read its new files too, though root repairs it under umask 077.
    constexpr mode_t readableByOthers = S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH;
    command.unmaskedBits = TRY(lookAt(run.site / ".")).mode & readableByOthers;

    Child child = TRY(Child::start(command));
    size_t outputPassed = 0;
    size_t errorsPassed = 0;
    for (bool isRunning = true; isRunning;) {
        isRunning = child.pump();
        const std::string complaints = takeNewLines(child.errors(), errorsPassed);
        TRY(contents.whileManagerRuns(complaints + takeNewLines(child.output(), outputPassed)));
    }
    if (child.ending().succeeded())
        return {};
    constexpr size_t mostQuoted = 4000;
    const std::string said = child.output() + child.errors();
    return fail(ErrorCode::ManagerFailed, run.environment,
                said.substr(said.size() - std::min(said.size(), mostQuoted)));
}

Result<> runCommands(const std::vector<ManagerCommand>& commands, const RunManager& run, Contents& contents) {
    for (const ManagerCommand& command : commands)
        TRY(runCommand(command, run, contents));
    return {};
}

/// A manager's exit status says nothing of where its settings have sent the packages.
Result<> requireInstalled(const ManagerChange& change, const PackageDatabase& database) {
    const OwnersRights rights(change.owner);
    const std::vector<PackageRecord> installed = TRY(database.installed(change));
    for (const DownloadedPackage& package : TRY(database.downloaded(change)))
        if (std::ranges::count(installed, package.record.path, &PackageRecord::path) == 0)
            return fail(ErrorCode::NotInstalled, change.environment, package.record.name);
    return {};
}

/// Without their lists of files, nothing could be said of what installing them changes.
Result<> requireDownloaded(const ManagerChange& change, const PackageDatabase& database) {
    const OwnersRights rights(change.owner);
    const std::vector<DownloadedPackage> downloaded = TRY(database.downloaded(change));
    for (const PackageChange& package : change.packages) {
        const auto isIt = [&](const DownloadedPackage& one) { return one.record.name == package.name; };
        if (!package.to.empty() && std::ranges::none_of(downloaded, isIt))
            return fail(ErrorCode::NotInstalled, RunManager::downloadsIn(change.environment), package.name);
    }
    return {};
}

/// Files that the run left as they were have no backup, so a package that has gone since would come back in pieces.
Result<> requireStillInstalled(const ManagerChange& change, const PackageDatabase& database) {
    const OwnersRights rights(change.owner);
    const std::vector<PackageRecord> installed = TRY(database.installed(change));
    for (const PackageChange& package : change.packages)
        if (!package.to.empty() && std::ranges::count(installed, package.name, &PackageRecord::name) == 0)
            return fail(ErrorCode::Conflict, package.name);
    return {};
}

Result<bool> goesBackByRevision(const ManagerChange& change, const ChangeContext& context) {
    return !change.undoCommand.empty() && !TRY(EnvironmentBackup(change, context.record.id).exists());
}

Result<const PackageDatabase*> databaseFor(const ManagerChange& change, const ChangeContext& context) {
    if (context.undo.packages == nullptr)
        return fail(ErrorCode::Forbidden, change.environment, "root runs no package manager");
    return context.undo.packages;
}

} // namespace

ManagerChange surveyManager(const RunManager& run) {
    return {.environment = run.environment, .site = run.site, .owner = run.owner, .packages = run.packages};
}

Result<> stage(ManagerChange& change, const ApplyContext& context) {
    const PackageDatabase& database = *TRY(databaseFor(change, context));
    const RunManager& run = stepOf(change, context.transaction);
    TRY(EnvironmentBackup(change, context.record.id).prepareDownloads(run.scratchFiles));
    TRY(runCommands(run.downloads, run, context.contents));
    return requireDownloaded(change, database);
}

Result<> apply(ManagerChange& change, const ApplyContext& context) {
    const PackageDatabase& database = *context.undo.packages;
    const RunManager& run = stepOf(change, context.transaction);
    const EnvironmentBackup backup(change, context.record.id);
    TRY(backup.keep(database));
    TRY(runCommands(run.commands, run, context.contents));
    TRY(requireInstalled(change, database));
    change.backupBytes = TRY(backup.settle(database));
    TRY(backup.discardDownloads());
    return context.contents.whileManagerRuns({}); // Settling takes seconds, in which the user may have cancelled.
}

Result<> check(const ManagerChange& change, const ChangeContext& context) {
    const PackageDatabase& database = *TRY(databaseFor(change, context));
    if (TRY(goesBackByRevision(change, context)))
        return database.checkRevision(change);
    TRY(EnvironmentBackup(change, context.record.id).check(database));
    return requireStillInstalled(change, database);
}

Result<> beginUndo(const ManagerChange& change, const ChangeContext& context) {
    if (!TRY(goesBackByRevision(change, context)))
        return {};
    return context.undo.packages->revertRevision(change);
}

Result<> revert(const ManagerChange& change, const ChangeContext& context) {
    return EnvironmentBackup(change, context.record.id).restore(*TRY(databaseFor(change, context)));
}

Result<> unstage(const ManagerChange& change, const ChangeContext& context) {
    return EnvironmentBackup(change, context.record.id).discard();
}

Result<> deleteBackups(const ManagerChange& change, const ChangeContext& context) {
    return EnvironmentBackup(change, context.record.id).discard();
}

} // namespace installer

// Runs an environment's own package manager as one change of a transaction.

#include "installer/os/folder.h"
#include "installer/os/process.h"
#include "installer/plan/digest.h"
#include "installer/transaction/changes.h"
#include "installer/transaction/environment_backup.h"

#include <unistd.h>

namespace installer {
namespace {

/// Which builds of which packages conda has installed. Its history would not do: going back adds a revision to that.
std::string hashOfPackages(const ManagerChange& change) {
    std::set<Path> records;
    for (const Path& file : listFolder(change.environment / "conda-meta"))
        if (file.extension() == ".json")
            records.insert(file.filename());
    Digest digest;
    for (const Path& record : records)
        digest.add(record.native() + "\n");
    return digest.finish();
}

Command asOwner(CommandLine arguments, Environment variables, const EnvironmentOwner& owner) {
    Command command{.arguments = std::move(arguments), .environment = std::move(variables)};
    if (owner.user != geteuid()) {
        command.runAs = Identity{owner.user, owner.group};
        command.environment["HOME"] = owner.home;
    }
    return command;
}

std::string_view endOf(std::string_view text, size_t longest) {
    return text.substr(text.size() - std::min(text.size(), longest));
}

/// The whole lines after the first `passed` bytes, which then count them too. A progress bar ends its lines in returns.
std::string takeNewLines(const std::string& text, size_t& passed) {
    const std::string_view news = std::string_view(text).substr(passed);
    const size_t length = news.find_last_of("\r\n") + 1;
    passed += length;
    return std::string(news.substr(0, length));
}

Result<> runToItsEnd(const Command& command, const Path& environment,
                     const std::function<Result<>(const std::string&)>& meanwhile) {
    constexpr size_t mostQuoted = 4000;
    Child child = TRY(Child::start(command));
    size_t outputPassed = 0;
    size_t errorsPassed = 0;
    for (bool isRunning = true; isRunning;) {
        isRunning = child.pump();
        TRY(meanwhile(takeNewLines(child.errors(), errorsPassed) + takeNewLines(child.output(), outputPassed)));
    }
    if (child.ending().succeeded())
        return {};
    return fail(ErrorCode::ManagerFailed, environment, std::string(endOf(child.output() + child.errors(), mostQuoted)));
}

Result<> runCommands(const RunManager& run, const ManagerChange& change, const std::string& id, Contents& contents) {
    const auto meanwhile = [&](const std::string& newLines) {
        EnvironmentBackup(change, id).markStillRunning();
        return contents.whileManagerRuns(newLines);
    };
    for (const CommandLine& words : run.commands) {
        // The supervisor takes the program's path, and then its whole argument list.
        CommandLine supervised = run.supervisor;
        supervised.push_back(words.front());
        supervised.insert(supervised.end(), words.begin(), words.end());
        Command command = asOwner(supervised, run.variables, run.owner);
        command.workingFolder = run.workingFolder;
        command.tidiesUp = true;
        TRY(runToItsEnd(command, run.environment, meanwhile));
    }
    return {};
}

bool goesBackByRevision(const ManagerChange& change, const std::string& id) {
    return !change.undoCommand.empty() && !EnvironmentBackup(change, id).exists();
}

} // namespace

ManagerChange surveyManager(const RunManager& run) {
    return {.environment = run.environment,
            .owner = run.owner,
            .packages = run.packages,
            .watched = run.watched,
            .undoCommand = run.undoCommand};
}

Result<> keepManagedFiles(const RunManager& run, const std::string& id) {
    const ManagerChange change = surveyManager(run);
    return EnvironmentBackup(change, id).keep(run.kept);
}

Result<> applyManager(const RunManager& run, ManagerChange& change, const std::string& id, Contents& contents,
                      bool& changedAnything) {
    const Result<> ran = runCommands(run, change, id, contents);
    const EnvironmentBackup backup(change, id);
    backup.markStillRunning();
    const Result<EnvironmentBackup::Outcome> outcome = backup.settle();
    changedAnything = changedAnything || !outcome || outcome->changedAnything;
    TRY(ran);
    change.backupBytes = TRY(outcome).backupBytes;
    std::error_code ignored;
    fs::remove_all(RunManager::downloadsIn(run.environment), ignored);
    if (!change.undoCommand.empty()) {
        change.backupBytes = 0;
        change.revisionsAfter = hashOfPackages(change);
    }
    return {};
}

Result<> checkManager(const ManagerChange& change, const std::string& id) {
    if (!goesBackByRevision(change, id))
        return EnvironmentBackup(change, id).check();
    if (hashOfPackages(change) != change.revisionsAfter)
        return fail(ErrorCode::Conflict, change.environment);
    return {};
}

Result<> revertByRevision(const ManagerChange& change, const std::string& id) {
    if (!goesBackByRevision(change, id))
        return {};
    return runToItsEnd(asOwner(change.undoCommand, currentEnvironment(), change.owner), change.environment,
                       [](const std::string&) { return Result<>(); });
}

Result<> revertManager(const ManagerChange& change, const std::string& id) {
    return EnvironmentBackup(change, id).restore();
}

Result<> deleteManagersBackups(const ManagerChange& change, const std::string& id) {
    return EnvironmentBackup(change, id).discard();
}

} // namespace installer

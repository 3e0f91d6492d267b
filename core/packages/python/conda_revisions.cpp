#include "core/packages/python/conda_revisions.h"

#include "core/packages/python/conda_records.h"
#include "installer/os/owners_rights.h"
#include "installer/plan/digest.h"

namespace core {
namespace {

using installer::ErrorCode;
using installer::ManagerChange;
using installer::Result;

bool isAsTheRunLeftIt(const ManagerChange& change) {
    installer::Digest digest;
    for (const Package& package : condaPackagesIn(change.environment))
        digest.add(package.info.filename().native() + "\n");
    return digest.finish() == change.revisionsAfter;
}

Result<> requireEarlierReleases(const ManagerChange& change) {
    std::map<std::string, std::string> versions;
    for (const Package& package : condaPackagesIn(change.environment))
        versions[package.name] = package.version;
    QStringList missed;
    for (const installer::PackageChange& package : change.packages)
        if (versions[package.name] != package.from)
            missed << toText(package.from.empty() ? package.name : package.name + "=" + package.from);
    if (!missed.isEmpty())
        return installer::fail(ErrorCode::NotReverted, change.environment, missed.join(", ").toStdString());
    return {};
}

} // namespace

Result<> requireSameCondaPackages(const ManagerChange& change) {
    // An undo that was cut off may have gone back already.
    if (!isAsTheRunLeftIt(change) && !requireEarlierReleases(change))
        return installer::fail(ErrorCode::Conflict, change.environment);
    return {};
}

Result<> goBackOneRevision(const ManagerChange& change) {
    installer::ManagerCommand command{.words = change.undoCommand, .variables = installer::currentEnvironment()};
    const auto option = std::ranges::find(command.words, "--revision");
    if (std::distance(option, command.words.end()) < 2)
        return installer::fail(ErrorCode::BackupMissing, change.environment);
    std::string& revision = *std::next(option);
    // The number counts every entry of the history, and mamba only those that changed a package. To mamba it may thus
    // be the run itself, or lie beyond it, and then nothing happens. The first lower one that does something is meant.
    for (int number = toText(revision).toInt(); number >= 0 && isAsTheRunLeftIt(change); --number) {
        revision = std::to_string(number);
        const installer::Finished done =
            TRY(installer::run(installer::commandAs(change.owner, command), std::chrono::minutes(30)));
        const std::string said = done.output + done.errors;
        const bool isBeyondTheLast = said.find("Invalid revision") != std::string::npos;
        if (!done.ending.succeeded() && !isBeyondTheLast)
            return installer::fail(ErrorCode::ManagerFailed, change.environment, said);
    }
    return requireEarlierReleases(change);
}

} // namespace core

#include "core/managers/tools.h"
#include "core/scan/packages/conda_record.h"
#include "core/system/files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace core {
namespace {

Expected<> addInstall(Errand& errand, const CommandLine& channels, const CommandLine& arguments) {
    const Program& program = errand.program();
    CommandLine words{program.management.program, "install", "--yes", "--prefix", program.prefix};
    append(words, channels);
    append(words, arguments);
    CommandLine dryRun = words;
    append(dryRun, std::array{"--dry-run", "--json"});
    const QJsonValue actions = QJsonDocument::fromJson(TRY(errand.ask(dryRun)).output.toUtf8())["actions"];

    std::map<std::string, installer::PackageChange> changes;
    for (const char* action : {"UNLINK", "LINK"}) {
        for (const QJsonValue package : actions[action].toArray()) {
            const std::string name = package["name"].toString().toStdString();
            installer::PackageChange& change = changes.try_emplace(name, installer::PackageChange{name}).first->second;
            (std::string_view(action) == "LINK" ? change.to : change.from) =
                package["version"].toString().toStdString();
        }
    }
    for (const auto& [name, change] : changes)
        errand.run().packages.push_back(change);
    for (const QJsonValue package : actions["FETCH"].toArray())
        errand.run().downloadBytes += static_cast<std::uint64_t>(package["size"].toInteger());
    errand.command({words}); // It downloads all before it changes anything.
    return {};
}

/// conda may meet a demand by changing anything, and a cure never replaces a framework unasked.
Expected<> requireFrameworksKept(const Errand& errand) {
    const Program& program = errand.program();
    for (const installer::PackageChange& change : errand.plan().run.packages) {
        const Package* package = program.management.condaPackage(change.name);
        const std::vector<Path> files =
            package != nullptr ? filesOfCondaPackage(*package, program.prefix) : std::vector<Path>();
        for (const Need& need : program.needs)
            if (contains(files, need.chain.front()))
                return refuse(phrase(Text::tr("%1 could do that only by replacing %2."), "conda", need.title),
                              Text::tr("Install a release of the framework that suits this machine."));
    }
    return {};
}

} // namespace

std::vector<Path> filesOfCondaPackage(const Package& package, const Path& prefix) {
    std::vector<Path> files{package.info};
    for (const auto file : condaRecordAt(package.info)["files"].toArray())
        files.push_back(prefix / file.toString().toStdString());
    return files;
}

CommandLine condaSpecsOf(const PackageWish& wish, const Program& program) {
    CommandLine specs = textsOf(wish.wanted);
    const Need* need = findIf(program.needs, [](const Need& one) { return one.cudaMajor.has_value(); });
    if (need != nullptr && program.management.condaPackage("cuda-version") != nullptr)
        specs.push_back(phrase("cuda-version=%1", *need->cudaMajor).toStdString());
    return specs;
}

Expected<> planWithConda(Errand& errand, const PackageWish& wish) {
    const Program& program = errand.program();
    const CommandLine channels = channelOptionsFor(wish, program.management);
    CommandLine afresh;
    for (const std::string& name : wish.reinstalled)
        if (const Package* package = program.management.condaPackage(name))
            afresh.push_back(phrase("%1=%2", name, package->version).toStdString());
    if (!afresh.empty()) {
        afresh.emplace_back("--force-reinstall");
        TRY(addInstall(errand, channels, afresh));
    }
    if (!wish.wanted.empty())
        TRY(addInstall(errand, channels, condaSpecsOf(wish, program)));
    TRY(requireFrameworksKept(errand));

    // A revision lists only packages, so the files from before a reinstall are kept instead.
    const qsizetype revisions = toText(textOf(program.prefix / "conda-meta/history")).count("==> ");
    if (!afresh.empty() || revisions == 0)
        return {};
    CommandLine& undo = errand.run().undoCommand;
    undo = {program.management.program,   "install", "--yes", "--offline", "--prefix", program.prefix, "--revision",
            std::to_string(revisions - 1)};
    append(undo, channels);
    errand.note(phrase(
        Text::tr("Undo has conda go back to revision %1. That needs conda's cache, so do not clean it before then."),
        revisions - 1));
    return {};
}

} // namespace core

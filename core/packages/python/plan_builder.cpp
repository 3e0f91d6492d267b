#include "core/packages/python/plan_builder.h"

#include "core/base/log.h"
#include "core/base/quoting.h"
#include "core/packages/errors.h"
#include "core/packages/python/conda_records.h"
#include "core/system/caller.h"
#include "core/system/files.h"
#include "installer/os/folder.h"
#include "installer/os/owners_rights.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QUrl>

#include <unistd.h>

namespace core {
namespace {

/// nvidia-cudnn for nvidia-cudnn-cu12; empty for a wheel that has no twins.
QString familyOf(const std::string& wheel) {
    const bool hasTwins = std::ranges::any_of(
        std::array{"nvidia-cudnn-cu", "nvidia-nccl-cu", "nvidia-cusparselt-cu", "nvidia-nvshmem-cu"},
        [&](const char* beginning) { return wheel.starts_with(beginning); });
    return hasTwins ? toText(wheel).section("-cu", 0, -2) : QString();
}

installer::EnvironmentOwner ownerOf(const Path& site, const Caller& caller) {
    const installer::Node folder = installer::lookAt(realPath(nearestFolder(site))).value_or(installer::Node());
    return {.user = folder.user,
            .group = folder.group,
            .home = folder.user == caller.user ? caller.home : homeOf(folder.user)};
}

/// The scan resolves links, but an environment whose lib leads to another disk is still that one environment.
Path siteAsManagersName(const Program& program) {
    const Path site = program.ownSite();
    const Path inPrefix = program.prefix / site.lexically_relative(site.parent_path().parent_path().parent_path());
    return realPath(inPrefix) == site ? inPrefix : site;
}

/// The wheel or conda package of that name, if it holds the framework itself.
bool holdsFramework(const std::string& name, const Need& need, const Program& program) {
    if (need.package.name == name)
        return !need.isBystander;
    const Package* package = program.management.condaPackage(name);
    if (package == nullptr || need.chain.empty())
        return false;
    const std::vector<installer::RecordedFile> files = filesInCondaRecord(condaRecordAt(package->info), program.prefix);
    return std::ranges::count(files, need.chain.front(), &installer::RecordedFile::path) > 0;
}

} // namespace

PackagePlanBuilder::PackagePlanBuilder(const Program& program, const Machine& machine, const Monitor& monitor)
    : m_program(program), m_driver(machine.driver), m_monitor(monitor), m_variables(machine.usualVariables()) {
    installer::RunManager& run = m_plan.run;
    run.site = siteAsManagersName(program);
    run.environment = run.site.parent_path().parent_path().parent_path();
    run.owner = ownerOf(run.site, machine.caller);
    run.supervisor = {siblingProgram("cudnn-setup-probe"), "contain"};
    if (run.owner.user != machine.caller.user)
        std::erase_if(m_variables, [](const auto& variable) { return variable.first.starts_with("XDG_"); });
    m_variables["NO_COLOR"] = "1";
    m_variables["PYTHONDONTWRITEBYTECODE"] = "1";
}

installer::ManagerCommand PackagePlanBuilder::commandOf(const CommandLine& words, const RunOptions& options) const {
    installer::ManagerCommand command{.words = words, .workingFolder = options.folder, .variables = options.variables};
    command.variables.insert(m_variables.begin(), m_variables.end());
    const std::optional<Project>& project = m_program.management.project;
    if (command.workingFolder.empty())
        command.workingFolder = project ? project->folder() : m_plan.run.environment;
    return command;
}

Expected<PackagePlanBuilder::Answer> PackagePlanBuilder::ask(const CommandLine& words,
                                                             const RunOptions& options) const {
    const Path& environment = m_plan.run.environment;
    qCDebug(planLog) << "asking" << withoutPasswords(toText(shellLine(words)));
    installer::ManagerCommand asked = commandOf(words, options);
    if (!m_standIn.empty()) {
        std::ranges::replace(asked.words, m_program.path.native(), (m_standIn / "bin/python").native());
        asked.workingFolder = nearestFolder(environment.parent_path());
    }
    installer::Command command = installer::commandAs(m_plan.run.owner, asked);
    command.inputText = options.input;
    installer::Child child = TRY(explained(installer::Child::start(command)));
    // An older pip downloads a wheel to read what it requires.
    for (const QDeadlineTimer deadline(std::chrono::minutes(30)); child.pump();) {
        if (m_monitor.isCancelled())
            return cancelled();
        if (deadline.hasExpired())
            return tl::unexpected(explainManagerFailure(environment, "timed out"));
    }
    if (!child.ending().succeeded())
        return tl::unexpected(explainManagerFailure(environment, child.errors() + child.output()));
    return Answer{.output = toText(child.output()), .errors = toText(child.errors())};
}

Expected<QJsonDocument> PackagePlanBuilder::askForJson(const CommandLine& words, const RunOptions& options) const {
    // These tools indent their JSON, so only its first and its last line are a lone bracket.
    static const QRegularExpression document(R"(^[[{]$.*^[]}]$)", QRegularExpression::MultilineOption |
                                                                      QRegularExpression::DotMatchesEverythingOption);
    const QString output = TRY(ask(words, options)).output;
    QJsonDocument json = QJsonDocument::fromJson(document.match(output).captured().toUtf8());
    if (json.isNull())
        return unreadableAnswer(toText(Path(words.front()).filename()), output);
    return json;
}

Expected<Path> PackagePlanBuilder::makeScratchFolder(const std::vector<ScratchFile>& files) {
    const installer::OwnersRights rights(m_plan.run.owner);
    const QTemporaryDir& scratch = m_scratchFolders.emplace_back();
    if (!scratch.isValid())
        return unwritableTemporaryFolder(scratch.errorString());
    Path folder = realPath(scratch.path().toStdString());
    TRY(explained(installer::writeScratchFiles(folder, files, m_plan.run.owner)));
    return folder;
}

Expected<> PackagePlanBuilder::makeEnvironment() {
    // Below the scratch folder it has its real path, so that venv quotes that as it would have to.
    const Path top = TRY(makeScratchFolder());
    m_standIn = top / m_program.prefix.relative_path();
    TRY(ask({m_program.madeFrom, "-m", "venv", "--without-pip", m_standIn}));
    for (const char* pattern : {"*", "bin/*", ".gitignore"}) {
        for (const Path& file : matching(m_standIn, pattern)) {
            ScratchFile made{.path = m_program.prefix / file.lexically_relative(m_standIn)};
            if (isLink(file))
                made.linkTarget = fs::read_symlink(file);
            else if (isFile(file))
                made.text = QByteArray::fromStdString(textOf(file)).replace(top.c_str(), "").toStdString();
            else
                continue;
            m_plan.environmentFiles.push_back(made);
        }
    }
    return {};
}

void PackagePlanBuilder::addDownloadCommand(const CommandLine& words, const RunOptions& options) {
    m_plan.run.downloads.push_back(commandOf(words, options));
    // A new environment is made only once all has been downloaded.
    if (!m_program.madeFrom.empty())
        std::ranges::replace(m_plan.run.downloads.back().words, m_program.path.native(), m_program.madeFrom.native());
}

void PackagePlanBuilder::addCommand(const CommandLine& words, const RunOptions& options) {
    m_plan.run.commands.push_back(commandOf(words, options));
}

void PackagePlanBuilder::addDownloadAt(const QString& address) {
    if (const QUrl url(address); url.isLocalFile())
        addDownloadBytes(installer::lookAt(url.toLocalFile().toStdString()).value_or(installer::Node()).size);
    else
        m_plan.unsizedDownloads.push_back(address);
}

void PackagePlanBuilder::change(const PackageChange& change) {
    std::erase_if(m_plan.run.packages, [&](const PackageChange& known) { return known.name == change.name; });
    m_plan.run.packages.push_back(change);
}

void PackagePlanBuilder::forgetChanges() {
    m_plan.run.packages.clear();
    m_plan.run.downloadBytes = 0;
}

std::vector<std::string> PackagePlanBuilder::twinsOf(const std::string& wheel) const {
    const QString family = familyOf(wheel);
    std::vector<std::string> twins;
    for (const Package& other : m_program.packages)
        if (other.name != wheel && !family.isEmpty() && familyOf(other.name) == family)
            twins.push_back(other.name);
    return twins;
}

void PackagePlanBuilder::installWheel(const std::string& name, const std::string& version) {
    const Package* now = m_program.package(name);
    change({.name = name, .from = now != nullptr ? now->version : "", .to = version});
    for (const std::string& twin : twinsOf(name))
        removeWheel(twin);
}

void PackagePlanBuilder::removeWheel(const std::string& name) {
    const Package* now = m_program.package(name);
    if (now != nullptr && changeOf(name) == nullptr)
        change({.name = name, .from = now->version});
}

void PackagePlanBuilder::removeWheelsOf(const PackageRequest& request) {
    for (const std::string& name : request.removed + request.needless)
        removeWheel(name);
}

CommandLine PackagePlanBuilder::pins() const {
    CommandLine pins;
    for (const PackageChange& change : changes()) {
        // To ==2.9.0, 2.9.0+cpu would do as well.
        const bool leavesLocalBuild = change.from.find('+') != std::string::npos && change.from != change.to;
        if (!change.to.empty())
            pins.push_back(change.name + (leavesLocalBuild ? "===" : "==") + change.to);
    }
    return pins;
}

CommandLine PackagePlanBuilder::pinsToReinstall(const PackageRequest& request) const {
    CommandLine pins;
    for (const std::string& name : request.reinstalled)
        if (const Package* now = m_program.package(name); now != nullptr && changeOf(name) == nullptr)
            pins.push_back(name + "==" + now->version);
    return pins;
}

CommandLine PackagePlanBuilder::removals() const {
    CommandLine names;
    for (const PackageChange& change : changes())
        if (change.to.empty())
            names.push_back(change.name);
    return names;
}

std::string PackagePlanBuilder::constraints(const PackageRequest& request) const {
    QStringList lines;
    for (const Need& need : m_program.needs) {
        const std::string& name = need.package.name;
        const bool goesWithFramework =
            contains(request.replaced, name) || (!request.replaced.empty() && need.isBystander);
        if (name.empty() || goesWithFramework || need.isForCpu() || contains(request.removed, name))
            continue;
        lines << phrase("%1==%2", name, need.package.version);
        for (const Requirement& pin : need.requirements)
            if (!pin.isOptional())
                lines << toText(pin.text());
    }
    return (lines.join('\n') + "\n").toStdString();
}

Expected<> PackagePlanBuilder::requireFrameworksKept(const PackageRequest& request, const QString& tool,
                                                     const Advice& otherwise) const {
    for (const PackageChange& change : changes()) {
        const bool isAskedFor = change.from == change.to && contains(request.reinstalled, change.name);
        if (isAskedFor || contains(request.removed, change.name))
            continue;
        for (const Need& need : m_program.needs)
            if (!contains(request.replaced, need.package.name) && holdsFramework(change.name, need, m_program))
                return refuse(phrase(Text::tr("%1 could do that only by replacing %2."), tool, need.title), otherwise);
    }
    return {};
}

} // namespace core

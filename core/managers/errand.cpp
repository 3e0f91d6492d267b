#include "core/managers/errand.h"

#include "core/base/log.h"
#include "core/base/manager_errors.h"
#include "core/base/quoting.h"
#include "core/releases/http.h"
#include "core/scan/disk_reader.h"
#include "core/scan/python/management.h"
#include "core/system/caller.h"
#include "installer/os/process.h"

#include <QDeadlineTimer>
#include <QUrl>

namespace core {
namespace {

/// nvidia-cudnn for nvidia-cudnn-cu12; empty for a wheel that has no twins.
QString familyOf(const std::string& wheel) {
    const bool hasTwins = std::ranges::any_of(
        std::array{"nvidia-cudnn-cu", "nvidia-nccl-cu", "nvidia-cusparselt-cu", "nvidia-nvshmem-cu"},
        [&](const char* beginning) { return wheel.starts_with(beginning); });
    return hasTwins ? toText(wheel).section("-cu", 0, -2) : QString();
}

Environment variablesFor(const Program& program, const Machine& machine, const installer::EnvironmentOwner& owner) {
    Environment variables = usualVariables(machine);
    if (owner.user != machine.caller.user) {
        std::erase_if(variables, [](const auto& variable) { return variable.first.starts_with("XDG_"); });
        variables["HOME"] = owner.home;
    }
    for (const char* flag : {"NO_COLOR", "PIP_NO_INPUT", "PIP_DISABLE_PIP_VERSION_CHECK", "PYTHONDONTWRITEBYTECODE"})
        variables[flag] = "1";
    if (const std::optional<Project>& project = program.management.project;
        project && project->tool == Project::Tool::Poetry) {
        variables["VIRTUAL_ENV"] = program.prefix;
        variables["POETRY_INSTALLER_ONLY_BINARY"] = ":all:";
    }
    return variables;
}

} // namespace

Errand::Errand(const Program& program, const Machine& machine, const Monitor& monitor)
    : m_program(program), m_monitor(monitor) {
    installer::RunManager& run = m_plan.run;
    const FileFacts site = currentFactsOf(program.ownSite());
    run.environment = program.ownSite().parent_path().parent_path().parent_path();
    run.owner = {site.user, site.group, site.user == machine.caller.user ? machine.caller.home : homeOf(site.user)};
    // A project's settings name its index.
    run.workingFolder = program.management.project ? program.management.project->folder() : run.environment;
    run.variables = variablesFor(program, machine, run.owner);
    run.supervisor = {siblingProgram("cudnn-setup-probe"), "contain"};
}

Expected<Errand::Answer> Errand::ask(const CommandLine& words, const std::string& input) const {
    const installer::RunManager& run = m_plan.run;
    qCDebug(planLog) << "asking" << toText(shellLine(words));
    installer::Command command{
        .arguments = words, .environment = run.variables, .inputText = input, .workingFolder = run.workingFolder};
    if (run.owner.user != currentCaller().user)
        command.runAs = installer::Identity{run.owner.user, run.owner.group};
    installer::Child child = TRY(explained(installer::Child::start(command)));
    // An older pip downloads a wheel to read what it requires.
    for (const QDeadlineTimer deadline(std::chrono::minutes(30)); child.pump();) {
        if (m_monitor.isCancelled())
            return cancelled();
        if (deadline.hasExpired())
            return tl::unexpected(explainManagerFailure(run.environment, "timed out"));
    }
    if (!child.ending().succeeded())
        return tl::unexpected(explainManagerFailure(run.environment, child.errors() + child.output()));
    return Answer{toText(child.output()), toText(child.errors())};
}

void Errand::command(const std::vector<CommandLine>& pieces) {
    CommandLine& words = m_plan.run.commands.emplace_back();
    for (const CommandLine& piece : pieces)
        append(words, piece);
}

void Errand::install(const std::string& wheel, const std::string& version) {
    std::erase_if(m_plan.run.packages, [&](const installer::PackageChange& known) { return known.name == wheel; });
    const Package* now = m_program.package(wheel);
    m_plan.run.packages.push_back({.name = wheel, .from = now != nullptr ? now->version : "", .to = version});
    for (const Package& other : m_program.packages)
        if (other.name != wheel && !familyOf(wheel).isEmpty() && familyOf(other.name) == familyOf(wheel))
            remove(other.name);
}

void Errand::remove(const std::string& wheel) {
    const Package* now = m_program.package(wheel);
    if (now != nullptr &&
        !std::ranges::any_of(m_plan.run.packages, [&](const auto& known) { return known.name == wheel; }))
        m_plan.run.packages.push_back({.name = wheel, .from = now->version});
}

void Errand::addDownload(const QString& address) {
    const QUrl url(address);
    m_plan.run.downloadBytes +=
        url.isLocalFile() ? currentFactsOf(url.toLocalFile().toStdString()).size : sizeAt(address, m_monitor);
}

CommandLine Errand::pins() const {
    CommandLine pins;
    for (const installer::PackageChange& change : m_plan.run.packages) {
        // To ==2.9.0, 2.9.0+cpu would do as well.
        const bool leavesLocalBuild = change.from.find('+') != std::string::npos && change.from != change.to;
        if (!change.to.empty())
            pins.push_back(phrase("%1%2%3", change.name, leavesLocalBuild ? "===" : "==", change.to).toStdString());
    }
    return pins;
}

CommandLine Errand::pinsToReinstall(const PackageWish& wish) const {
    CommandLine pins;
    for (const std::string& name : wish.reinstalled) {
        const Package* now = m_program.package(name);
        if (now != nullptr &&
            !std::ranges::any_of(m_plan.run.packages, [&](const auto& known) { return known.name == name; }))
            pins.push_back(phrase("%1==%2", name, now->version).toStdString());
    }
    return pins;
}

CommandLine Errand::removals() const {
    CommandLine names;
    for (const installer::PackageChange& change : m_plan.run.packages)
        if (change.to.empty())
            names.push_back(change.name);
    return names;
}

std::string Errand::constraints(const PackageWish& wish) const {
    QStringList lines;
    for (const Need& need : m_program.needs) {
        const std::string& name = need.package.name;
        const bool isReplaced =
            contains(wish.removed, name) || need.isForCpu() ||
            (wish.replacesFramework &&
             std::ranges::any_of(wish.wanted, [&](const Requirement& one) { return one.wheel == name; }));
        if (isReplaced || name.empty() || (need.isBystander && wish.replacesFramework))
            continue;
        lines << phrase("%1==%2", name, need.package.version);
        for (const Requirement& pin : need.requirements)
            if (!pin.isOptional())
                lines << toText(pin.text());
    }
    return (lines.join('\n') + "\n").toStdString();
}

} // namespace core

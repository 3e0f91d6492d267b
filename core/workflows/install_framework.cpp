#include "core/workflows/install_framework.h"

#include "core/base/quoting.h"
#include "core/cudnn/driver_packages.h"
#include "core/diagnosis/programs/framework_build.h"
#include "core/diagnosis/programs/subject.h"
#include "core/packages/python/managers.h"
#include "core/planning/packages.h"
#include "core/scan/python/projects.h"
#include "core/scan/python/sites.h"
#include "core/workflows/packages.h"

namespace core {
namespace {

Expected<const Framework*> frameworkCalled(const std::string& name) {
    if (const Framework* framework = frameworkNamed(normalisedName(toText(name).simplified().replace(' ', '-'))))
        return framework;
    std::vector<std::string> modules;
    for (const Framework& framework : frameworks())
        modules.push_back(framework.module);
    return refuse(phrase(Text::tr("No framework is known by the name \"%1\"."), name),
                  phrase(Text::tr("Name one of these: %1."), joined(modules)));
}

/// Empty if there is none yet. conda's base is active in every terminal, and is no place for a framework.
Path environmentAtHand(const Path& folder, const Caller& caller) {
    if (!folder.empty())
        return isFile(interpreterIn(folder)) ? folder : ownEnvironmentAround(folder, caller, caller.environment);
    const bool baseIsActive = valueIn(caller.environment, "CONDA_DEFAULT_ENV") == "base";
    for (const Path& prefix : likelyEnvironments(caller, caller.environment))
        if (isFile(interpreterIn(prefix)) && !(baseIsActive && prefix == valueIn(caller.environment, "CONDA_PREFIX")))
            return prefix;
    return {};
}

Expected<Program> newEnvironmentIn(const Path& folder, const Machine& machine) {
    const Path prefix = realPathToBe(fs::absolute(folder)) / ".venv";
    if (!isFolder(prefix.parent_path().parent_path()))
        return refuse(phrase(Text::tr("%1 does not exist."), folder), Text::tr("Check the name and the folder."));
    // Only its own tool knows which Python it wants, and where.
    if (const std::optional<Project> project = lockedProjectAround(folder)) {
        const Finding lack = lackOfSync(*project, machine.caller);
        return refuse(lack.summary, lack.advice);
    }
    if (isLink(prefix) || isFile(prefix) || !entriesNamed(prefix).empty())
        return refuse(phrase(Text::tr("%1 is there already, and is no working environment of yours."), prefix),
                      Text::tr("Move it away, and try again."));
    const Expected<Program> base = pythonAt("python3", machine.usualVariables());
    if (!base)
        return refuse(Text::tr("No Python was found to make an environment from."), Text::tr("Install python3 first."));
    Program program = environmentToMake(prefix, *base);
    program.focus = Program::Focus::Named;
    program.management = managementOf(program, std::nullopt, machine);
    return program;
}

Expected<> requireGpuToChooseFor(const Framework& framework, const Machine& machine) {
    const Driver& driver = machine.driver;
    if (driver.knownGpus().empty() && !driver.isAssumed())
        return refuse(phrase(Text::tr("No GPU was found to choose a build of %1 for."), framework.title),
                      {{}, {action::ChooseGpu{}}});
    if (!mayHaveBuild(framework, machine))
        return tl::unexpected(lackOfBuild(framework, machine));
    return {};
}

Expected<ManagerPlan> planFor(const Framework& framework, const Program& program, const Machine& machine,
                              const Servers& servers, const Monitor& monitor) {
    const Management& management = program.management;
    const Need* installed = program.framework(framework.module);
    if (management.usesCondaPackages && installed != nullptr && suitsMachine(*installed, machine.driver))
        return ManagerPlan();
    if (management.obstacle)
        return tl::unexpected(*management.obstacle);
    PackageRequest request{.builds = {{framework.module, BuildRequest::Aim::Newest}}};
    if (!program.madeFrom.empty()) // Or the user's "pip install" would go into another Python.
        request.want({.wheel = "pip"});
    request.source.channels = management.channelsFor(request);
    return managerPlanFor(request, program, machine, servers, monitor);
}

QString titleOfBuild(const Framework& framework, const Program& program, const ManagerPlan& plan) {
    const installer::PackageChange* change = findIf(plan.run.packages, [&](const installer::PackageChange& one) {
        return !one.to.empty() && (contains(framework.packages, one.name) || one.name == framework.condaPackage);
    });
    if (change != nullptr)
        return phrase("%1 %2", framework.title, change->to);
    const Need* installed = program.framework(framework.module);
    return installed != nullptr ? installed->title : framework.title;
}

} // namespace

Expected<Machine> FrameworkWorkflow::scanWithEnvironment() const {
    ScanOptions scanOptions = options().scan.withoutLoadTest();
    scanOptions.findsEnvironments = scanOptions.everyEnvironment = false;
    if (const Path found = environmentAtHand(m_request.folder, currentCaller()); !scanOptions.python && !found.empty())
        scanOptions.python = found;
    Machine machine = TRY(scan(scanOptions));
    if (!scanOptions.python)
        machine.programs = {TRY(newEnvironmentIn(m_request.folder.empty() ? "." : m_request.folder, machine))};
    return machine;
}

QString FrameworkWorkflow::headlineFor(const Proposal& proposal) const {
    const Path where = proposal.machine->caller.shortened(m_environment);
    if (proposal.isEmpty())
        return phrase(Text::tr("%1 is already installed in %2."), m_build, where);
    if (proposal.machine->focus()->madeFrom.empty())
        //: %1 is a framework, %2 an environment, and %3 such as "NVIDIA V100 with driver 580".
        return phrase(Text::tr("Install %1 in %2, for the %3."), m_build, where, proposal.machine->driver.text());
    return phrase(Text::tr("Make the environment %2, and install %1 in it, for the %3."), m_build, where,
                  proposal.machine->driver.text());
}

Expected<Proposal> FrameworkWorkflow::proposeChange(const Monitor& monitor) {
    const Framework& framework = *TRY(frameworkCalled(m_request.name));
    Machine machine = TRY(scanWithEnvironment());
    machine.driver = driverToChooseFor(machine);
    TRY(requireGpuToChooseFor(framework, machine));
    const Program program = *machine.focus();
    const ManagerPlan packages = TRY(planFor(framework, program, machine, options().servers, monitor));
    m_environment = program.prefix;
    m_build = titleOfBuild(framework, program, packages);
    const auto planner = [&](const Machine& scanned) -> Expected<Plan> {
        PlanBuilder builder(scanned, options().privilege());
        if (!packages.run.packages.empty())
            TRY(addManagerPlan(builder, program, packages));
        return builder.finish(installer::Action::Install, m_build);
    };
    Proposal proposal = TRY(withPlan({}, std::move(machine), planner));
    proposal.headline = headlineFor(proposal);
    return proposal;
}

Expected<Checkup> FrameworkWorkflow::checkAgain(const Proposal& applied) const {
    ScanOptions again = options().scan;
    again.python = m_environment;
    again.everyEnvironment = false;
    return checkAfter(applied.plan, again);
}

Advice FrameworkWorkflow::nextStep(const Proposal& applied) const {
    if (applied.machine->focus()->madeFrom.empty())
        return phrase(Text::tr("Start %1 as usual. Whatever is running in it must be started again."),
                      applied.machine->caller.shortened(m_environment));
    return adviseCommand(". " + toText(shellWord((m_environment / "bin/activate").native())),
                         Text::tr("Activate the environment in each terminal that is to use it."));
}

} // namespace core

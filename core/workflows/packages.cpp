#include "core/workflows/packages.h"

#include "core/diagnosis/programs/extension_build.h"
#include "core/packages/python/managers.h"
#include "core/packages/python/needless_wheels.h"
#include "core/packages/python/plan_builder.h"
#include "core/packages/python/requirements_files.h"
#include "core/releases/builds/build_choice.h"

namespace core {
namespace {

/// A framework that the manager is asked for.
struct NewBuild {
    const Framework* framework = nullptr;
    std::string package; ///< The one that holds the code for the GPU.
    int cudaMajor = 0;   ///< Zero where conda's solver chooses.
};

class BuildChange {
public:
    BuildChange(const Program& program, const Machine& machine) : m_program(program), m_machine(machine) {}

    /// Turns the request's builds into requirements.
    Expected<> chooseWheels(PackageRequest& request, const Servers& servers, const Monitor& monitor) {
        for (const BuildRequest& build : std::exchange(request.builds, {})) {
            const std::optional<int> shared =
                m_builds.empty() ? cudaOfOtherFrameworks(m_program, build.framework) : m_builds.front().cudaMajor;
            const ChosenBuild chosen = TRY(chooseBuild(build, shared, m_program, m_machine, servers, monitor));
            if (chosen.request.isEmpty())
                continue;
            request.add(chosen.request);
            append(m_notes, chosen.notes);
            if (!chosen.thirdParty.isEmpty())
                m_thirdParties << chosen.thirdParty;
            append(m_notes, notesOnRequirementsFiles(chosen.request, m_program, m_machine.caller));
            if (!chosen.package.empty())
                m_builds.push_back({frameworkNamed(build.framework), chosen.package, chosen.cudaMajor});
            if (m_coming && chosen.requirements)
                append(*m_coming, *chosen.requirements);
            else if (!chosen.package.empty())
                m_coming.reset();
        }
        if (m_coming) {
            append(*m_coming, request.wanted);
            append(*m_coming, request.wantedAlone);
        }
        if (!m_builds.empty())
            request.needless = needlessWheels(m_program, request.replaced, m_coming, m_builds.front().cudaMajor);
        return {};
    }

    /// Frees the first build's packages, for the solver to choose.
    Expected<> leaveToConda(PackageRequest& request) {
        const Framework& framework = *frameworkNamed(request.builds.front().framework);
        if (framework.condaPackage.empty() || m_machine.platform.needsJetsonBuilds())
            return refuse(phrase(Text::tr("conda's channels have no build of %1 for a GPU."), framework.title),
                          Text::tr("Make a virtual environment, and install your framework there."));
        request.replaced = framework.packages + framework.companions + CommandLine{framework.condaPackage};
        m_builds.push_back({&framework, framework.condaPackage});
        m_notes.emplace_back(Text::tr("conda's channels do not say which GPUs a build has code for. It was chosen by "
                                      "its CUDA, and is checked afterwards."));
        return {};
    }

    /// Says what the new builds replace, and what they break.
    void describeIn(ManagerPlan& plan) const {
        append(plan.notes, m_notes);
        for (const NewBuild& build : m_builds) {
            if (build.cudaMajor != 0)
                plan.newBuilds[build.framework->module] = build.cudaMajor;
            addReplacement(build, plan);
            addNotesOnExtensions(build, plan);
            addNotesOnOtherFrameworks(build, plan);
        }
        plan.replacements << m_thirdParties;
    }

private:
    /// Null if the package stays, or is only installed afresh. A build for Jetson may have the version that it
    /// replaces.
    const PackageChange* changeIn(const ManagerPlan& plan, const std::string& name) const {
        const PackageChange* change = plan.changeOf(name);
        const bool versionsTell = !m_machine.platform.needsJetsonBuilds();
        return change != nullptr && (change->from != change->to || !versionsTell) ? change : nullptr;
    }

    /// Null if none is installed, or if it stays, as JAX does when it gains its plug-in.
    const PackageChange* changeOfInstalled(const NewBuild& build, const ManagerPlan& plan) const {
        const Need* installed = m_program.framework(build.framework->module);
        if (installed == nullptr)
            return nullptr;
        return changeIn(plan, m_program.management.usesCondaPackages ? build.package : installed->package.name);
    }

    void addReplacement(const NewBuild& build, ManagerPlan& plan) const {
        const PackageChange* going = changeOfInstalled(build, plan);
        const PackageChange* coming = going != nullptr && going->to.empty() ? changeIn(plan, build.package) : going;
        if (going == nullptr || coming == nullptr)
            return;
        if (going->name == coming->name && going->from == coming->to)
            plan.replacements << phrase(Text::tr("This replaces %1 %2 with another build of that release."),
                                        going->name, going->from);
        else
            //: %1 and %3 are packages, and %2 and %4 their versions.
            plan.replacements << phrase(Text::tr("This replaces %1 %2 with %3 %4."), going->name, going->from,
                                        coming->name, coming->to);
    }

    void addNotesOnExtensions(const NewBuild& build, ManagerPlan& plan) const {
        const std::string& module = build.framework->module;
        const PackageChange* change = changeOfInstalled(build, plan);
        if (change == nullptr)
            return;
        const std::optional<int> cudaNow = m_program.framework(module)->cudaMajor;
        const bool leavesItsCuda = build.cudaMajor != 0 && cudaNow && cudaNow != build.cudaMajor;
        const bool leavesItsRelease = releaseIn(change->from).first(2) != releaseIn(change->to).first(2);
        const Gpu* gpu = strongestOf(m_machine.driver.gpus);
        for (const Extension& extension : m_program.extensions) {
            if (extension.framework != module || changeIn(plan, extension.package.name) != nullptr)
                continue;
            const bool hasGpuCode = extension.code.isKnown();
            const bool breaks = (extension.isTiedToRelease && leavesItsRelease) || (hasGpuCode && leavesItsCuda);
            const bool lacksCode = hasGpuCode && gpu != nullptr && !extension.code.runsOn(*gpu);
            if (!breaks && !lacksCode)
                continue;
            const QString name = phrase("%1 %2", extension.package.name, extension.package.version);
            const QString cause = breaks
                                      ? phrase(Text::tr("This breaks %1, which is compiled for the old build."), name)
                                      : phrase(Text::tr("%1 has no code for the %2 either."), name, gpu->name);
            plan.notes.push_back(adviseCommand(commandToRebuild(extension, m_program, m_machine.driver),
                                               cause + " " + Text::tr("Build it again afterwards.")));
        }
    }

    /// The wheels of cuDNN for two CUDA majors own the same files, so one of them goes.
    void addNotesOnOtherFrameworks(const NewBuild& build, ManagerPlan& plan) const {
        for (const Need& other : m_program.needs) {
            const bool stays = std::ranges::none_of(
                m_builds, [&](const NewBuild& one) { return one.framework->module == other.module; });
            const bool isOfAnotherCuda = build.cudaMajor != 0 && other.cudaMajor && other.cudaMajor != build.cudaMajor;
            if (stays && isOfAnotherCuda && other.isImported() && other.usesCudnn())
                plan.notes.emplace_back(phrase(Text::tr("%1 is built for CUDA %2, and may stop working beside a build "
                                                        "for CUDA %3. The check afterwards will tell."),
                                               other.title, *other.cudaMajor, build.cudaMajor));
        }
    }

    const Program& m_program;
    const Machine& m_machine;
    std::vector<NewBuild> m_builds;
    std::vector<Advice> m_notes;
    QStringList m_thirdParties;
    /// What the new wheels ask for; nothing if that of one could not be read.
    std::optional<std::vector<Requirement>> m_coming{std::in_place};
};

} // namespace

Expected<ManagerPlan> managerPlanFor(PackageRequest request, const Program& program, const Machine& machine,
                                     const Servers& servers, const Monitor& monitor) {
    request.source.index = servers.index.addressWithLogin();
    BuildChange change(program, machine);
    if (!program.management.usesCondaPackages) {
        TRY(change.chooseWheels(request, servers, monitor));
        TRY(addIndexesToReinstallFrom(request, program, machine, servers, monitor));
    } else if (!request.builds.empty()) {
        TRY(change.leaveToConda(request));
    }
    if (request.isEmpty())
        return ManagerPlan();
    ManagerPlan plan = TRY(planPackages(request, program, machine, monitor));
    for (const QString& address : plan.unsizedDownloads)
        plan.run.downloadBytes += sizeAt(address, monitor);
    change.describeIn(plan);
    return plan;
}

} // namespace core

#include "core/workflows/repair.h"

#include "core/diagnosis/diagnosis.h"
#include "core/diagnosis/programs/package_request.h"
#include "core/planning/for_program.h"
#include "core/workflows/components.h"
#include "core/workflows/packages.h"
#include "core/workflows/system_packages.h"
#include "core/workflows/target.h"

namespace core {
namespace {

/// Reads the donors that the archive does not make needless, and the folders that each release would go into.
RepairInputs gatherInputs(const std::shared_ptr<const Release>& archive, const Findings& findings, Machine& machine,
                          Privilege privilege) {
    RepairInputs inputs{archive};
    for (const Finding& finding : findings) {
        const remedy::Restore* restore = finding.restore();
        if (restore == nullptr)
            continue;
        if (!inputs.sourceFor(*restore) && restore->donor)
            if (Expected<Release> donor = releaseOf(*restore->donor))
                inputs.donors[RepairInputs::keyOf(*restore->donor)] =
                    std::make_shared<const Release>(*std::move(donor));
        const std::shared_ptr<const Release> release = inputs.sourceFor(*restore);
        if (!release)
            continue;
        if (const Program* program = machine.programAt(restore->program)) {
            const Path libraries = privateCopyLibraries(*release, *program, machine.caller, privilege);
            scanDestination(machine, *release, libraries, libraries.parent_path() / "include");
        } else {
            scanDestination(machine, *release, restore->folder, restore->headers);
        }
    }
    return inputs;
}

template <class Kind>
std::vector<Kind> remediesAmong(const Findings& findings) {
    std::vector<Kind> found;
    for (const Finding& finding : findings)
        for (const Remedy& remedy : finding.isCurable() ? finding.remedies : std::vector<Remedy>())
            if (const auto* one = std::get_if<Kind>(&remedy))
                found.push_back(*one);
    return found;
}

/// By environment.
std::map<Path, PackageRequest> packageRequestsOf(const Findings& findings) {
    std::map<Path, PackageRequest> requests;
    for (const remedy::ChangePackages& change : remediesAmong<remedy::ChangePackages>(findings))
        requests[change.program].add(change.request);
    return requests;
}

/// It also reads the place that the compiler is to go into.
Expected<SharedToolkit> compilerFor(const remedy::BringCompiler& bring, Machine& machine, ComponentSupply& supply) {
    const Program* environment = machine.programAt(bring.program);
    ToolkitQuery query = TRY(toolkitQueryFor(bring.cudaMajor, environment, machine));
    if (bring.architecture)
        query.driver.gpus = {{.name = phrase(Text::tr("compute capability %1"), *bring.architecture),
                              .capability = *bring.architecture}};
    scanRoot(machine, environment != nullptr ? realPathToBe(environment->ownToolkit())
                                             : machine.caller.personalPrefix(bring.cudaMajor));
    return supply.toolkit(query, environment);
}

bool reachesBeyondEnvironment(const Finding& finding) {
    return finding.isCurable() && finding.systemChange() == nullptr &&
           (finding.program.empty() || std::ranges::any_of(finding.remedies, [](const Remedy& remedy) {
                return !std::holds_alternative<remedy::Preload>(remedy) &&
                       !std::holds_alternative<remedy::ChangePackages>(remedy) &&
                       !std::holds_alternative<remedy::BringCompiler>(remedy) &&
                       !std::holds_alternative<remedy::GiveToolkit>(remedy);
            }));
}

void leaveToUser(Finding& finding, bool onlyLacksConsent) {
    const SystemCure cure = finding.systemChange()->ways.front();
    finding.remedies.clear();
    // An offer to undo stays.
    std::erase_if(finding.advice.actions, [&](const UserAction& one) {
        return std::holds_alternative<action::AllowSystemPackages>(one) && !onlyLacksConsent;
    });
    append(finding.advice.actions, cure.byHand.actions);
}

template <class Action>
bool anyAdvises(const Findings& findings) {
    return std::ranges::any_of(findings, [](const Finding& finding) { return finding.advice.offers<Action>(); });
}

QString headlineFor(const Findings& cured, const Findings& left) {
    if (!cured.empty())
        return Text::tr("Repair %n problem(s).", nullptr, static_cast<int>(cured.size()));
    if (anyAdvises<action::AllowReplacement>(left))
        return Text::tr("Nothing was repaired, because replacing the framework has not been agreed to.");
    if (anyAdvises<action::AllowSystemPackages>(left))
        return Text::tr("Nothing was repaired, because changing the system's packages has not been agreed to.");
    if (anyAdvises<action::AcceptLicence>(left))
        return Text::tr("Nothing was repaired, because NVIDIA's licence has not been accepted.");
    if (!hasErrors(left) && mayHideErrors(left))
        return Text::tr("Nothing was found to repair, but not everything could be checked.");
    return hasErrors(left) ? Text::tr("Nothing that is wrong can be repaired from here.")
                           : Text::tr("There is nothing to repair.");
}

} // namespace

const remedy::Restore* neededRelease(const Findings& findings) {
    for (const Finding& finding : findings)
        if (const remedy::Restore* needed = finding.neededRelease(); needed != nullptr && needed->isMain)
            return needed;
    return nullptr;
}

Expected<NeededDownload> downloadFor(const remedy::Restore& needed, const Machine& machine, const Servers& servers,
                                     const Monitor& monitor) {
    const Toolkit toolkit = TRY(toolkitFor(needed, machine));
    const AvailableReleases available = TRY(availableReleasesFor(toolkit.major().value_or(0), false, servers, monitor));
    const std::vector<Choice> choices =
        judgeOffers(smallestOffers(available.catalogue.offers, false), toolkit, machine.driver, machine.platform);
    const Offer offer = TRY(choose(choices, needed.version, toolkit)).offer;
    return NeededDownload{.offer = offer, .isReachable = available.canSupply(offer), .licence = available.licence};
}

Findings RepairWorkflow::chosenFindings(const Machine& machine, std::vector<Advice>& warnings) const {
    Findings findings = diagnose(machine);
    for (const QString& code : m_request.skippedCodes)
        if (!std::ranges::any_of(findings, [&](const Finding& finding) { return finding.code() == code; }))
            warnings.emplace_back(phrase(Text::tr("There is no finding with the code %1 to skip."), code));
    for (Finding& finding : findings) {
        const bool isSkipped =
            m_request.skippedCodes.contains(finding.code()) || m_request.skippedKeys.contains(finding.key());
        if (options().userOnly && !finding.remediesWithoutRoot.empty()) {
            finding.remedies = finding.remediesWithoutRoot;
            finding.advice = Text::tr("Download its wheel, and put it in your home folder.");
        }
        if (const remedy::ChangeSystem* system = finding.systemChange()) {
            const bool wasTried = contains(m_request.triedCures, system->ways.front().description);
            if (isSkipped || wasTried || options().userOnly || !m_request.mayRunSystemTool)
                leaveToUser(finding, !isSkipped && !wasTried && !options().userOnly);
        }
        const remedy::ChangePackages* change = finding.packageChange();
        if (isSkipped || (finding.replacesFramework() && !m_request.mayReplaceFramework))
            finding.remedies.clear();
        else if (change != nullptr && change->fromArchive && !m_request.archives.empty())
            finding.remedies = {remedy::Restore(*change->fromArchive)};
    }
    return findings;
}

std::optional<Proposal> RepairWorkflow::systemProposal(Findings& findings, const Machine& machine) {
    SystemRepair repair = proposeSystemRepair(findings, machine);
    for (const Finding& refused : repair.refused)
        *std::ranges::find(findings, refused.key(), &Finding::key) = refused;
    m_hasLaterCures = repair.proposal && std::ranges::any_of(findings, [](const Finding& one) {
                          return one.isCurable() && one.systemChange() == nullptr;
                      });
    m_needsRestart = repair.needsRestart;
    if (!repair.proposal)
        return std::nullopt;
    m_cured = repair.cured;
    m_left = repair.refused;
    if (m_hasLaterCures)
        repair.proposal->plan.notes.emplace_back(
            Text::tr("The other problems are repaired afterwards, with a plan of their own."));
    return repair.proposal;
}

RepairRequest RepairWorkflow::nextRequest() const {
    RepairRequest next = m_request;
    for (const Finding& finding : m_cured)
        if (const remedy::ChangeSystem* change = finding.systemChange())
            next.triedCures.push_back(change->ways.front().description);
    return next;
}

/// The content that the machine lacks: from the user's archive, from the cache, or from the network.
Expected<Workflow::ReleaseOrDownload> RepairWorkflow::archiveFor(const Findings& findings, const Machine& machine,
                                                                 const Monitor& monitor) {
    const remedy::Restore* needed = neededRelease(findings);
    const Expected<Toolkit> toolkit = needed != nullptr ? toolkitFor(*needed, machine) : requireCuda(machine);
    const bool needsContent =
        std::ranges::any_of(findings, [](const Finding& finding) { return finding.restore() != nullptr; });
    if (needsContent && !m_request.archives.empty()) {
        const SourceOptions source{.withStatic = options().withStatic,
                                   .cudaMajor = toolkit ? toolkit->major() : std::nullopt,
                                   .sha256 = m_request.sha256,
                                   .unpacking = options().unpacking()};
        const ReleaseQuery request{needed != nullptr ? needed->version : std::nullopt, toolkit.value_or(Toolkit()),
                                   machine.driver, machine.platform};
        const SharedRelease given = TRY(readGiven(m_request.archives, source, monitor, request));
        TRY(requireForPlatform(*given, machine.platform));
        return ReleaseOrDownload{given};
    }
    if (needed == nullptr || !toolkit || isDownloadDeclined())
        return ReleaseOrDownload{};
    ReleaseQuery request{needed->version, *toolkit, machine.driver, machine.platform, options().withStatic};
    const Expected<Choice> cached = chooseCached(request, machine.caller);
    if (!cached && !m_request.mayDownload)
        return ReleaseOrDownload{};
    if (cached)
        request.version = cached->offer.version;
    Expected<ReleaseOrDownload> obtained =
        obtain(request, {.withStatic = request.withStatic}, Fetching::Beforehand, monitor);
    if (obtained || obtained.error().kind == Error::Kind::WrongHash || monitor.isCancelled())
        return obtained;
    // The other cures can still go ahead.
    return ReleaseOrDownload{.proposal = {.warnings = {obtained.error().asAdvice()}}};
}

Expected<ManagerPlan> RepairWorkflow::allowedPlanFor(const PackageRequest& packages, const Program& program,
                                                     const Machine& machine, const Monitor& monitor) const {
    // What is only installed afresh is on this machine already.
    if (!m_request.mayInstallPackages && packages.bringsNewPackages())
        return refuse(program.management.manager->describe(packages), {{}, {action::AcceptLicence{}}});
    ManagerPlan plan = TRY(managerPlanFor(packages, program, machine, options().servers, monitor));
    if (plan.run.packages.empty())
        return refuse(Text::tr("The packages that go with this build are installed already."),
                      Text::tr("Make the environment afresh: its records no longer match its files."));
    // JAX's plug-in may turn out to need another release of JAX.
    if (!plan.replacements.isEmpty() && !m_request.mayReplaceFramework)
        return refuse(plan.replacements.join(' '), {{}, {action::AllowReplacement{}}});
    return plan;
}

Expected<std::vector<Offer>> RepairWorkflow::addComponents(RepairInputs& inputs, const Findings& findings,
                                                           Machine& machine, const Monitor& monitor) const {
    const bool mayFetch = m_request.mayInstallPackages && !isDownloadDeclined();
    const auto libraries = remediesAmong<remedy::BringCudaLibrary>(findings);
    const auto compilers = remediesAmong<remedy::BringCompiler>(findings);
    if (libraries.empty() && compilers.empty())
        return std::vector<Offer>();
    ComponentSupply supply(options().servers, machine.platform, m_request.archives, monitor);
    for (const auto& [project, cudaMajor] : libraries) {
        const bool isGiven = supply.isGiven(project, cudaMajor);
        if (inputs.cudaLibraries.contains(project) || (!isGiven && !mayFetch))
            continue;
        const Expected<SharedComponent> library = supply.library(project, cudaMajor);
        if (isGiven)
            TRY(library);
        inputs.cudaLibraries.emplace(project, library);
    }
    for (const remedy::BringCompiler& bring : compilers)
        if (mayFetch && !inputs.compilers.contains(bring.program))
            inputs.compilers.emplace(bring.program, compilerFor(bring, machine, supply));
    return supply.missing();
}

Expected<Proposal> RepairWorkflow::proposeChange(const Monitor& monitor) {
    ScanOptions scanOptions = options().scan;
    Machine machine = TRY(scanForDiagnosis(scanOptions));
    // What a cure would break in other environments can only be told by reading them all.
    if (!scanOptions.everyEnvironment && machine.focus() != nullptr &&
        std::ranges::any_of(diagnose(machine), reachesBeyondEnvironment)) {
        scanOptions.everyEnvironment = true;
        machine = TRY(scanForDiagnosis(scanOptions));
    }
    std::vector<Advice> warnings;
    Findings findings = chosenFindings(machine, warnings);
    if (std::optional<Proposal> first = systemProposal(findings, machine))
        return *std::move(first);
    ReleaseOrDownload obtained = TRY(archiveFor(findings, machine, monitor));
    if (obtained.proposal.isPreliminary())
        return obtained.proposal;
    append(obtained.proposal.warnings, warnings);

    RepairInputs inputs = gatherInputs(obtained.release, findings, machine, options().privilege());
    if (const std::vector<Offer> missing = TRY(addComponents(inputs, findings, machine, monitor)); !missing.empty())
        return proposeDownload(missing);
    for (const auto& [location, request] : packageRequestsOf(findings))
        inputs.managerPlans.emplace(location, allowedPlanFor(request, *machine.programAt(location), machine, monitor));
    const auto planner = [&](const Machine& scanned) -> Expected<Plan> {
        const RepairPlan repair = TRY(planRepair(scanned, findings, inputs, options().privilege()));
        m_cured = repair.cured;
        m_left = repair.left;
        return repair.plan;
    };
    Proposal proposal = TRY(withPlan(obtained.proposal, std::move(machine), planner));
    proposal.headline = headlineFor(m_cured, m_left);
    return proposal;
}

Expected<Checkup> RepairWorkflow::checkAgain(const Proposal& applied) const {
    Checkup checkup = TRY(checkAfter(applied.plan, options().scan));
    // What the planner could not cure has a better reason than a fresh diagnosis can give.
    for (Finding& finding : checkup.findings) {
        if (const Finding* same = findIf(m_left, [&](const Finding& one) { return one.key() == finding.key(); })) {
            finding.advice = same->advice;
            finding.remedies.clear();
        }
    }
    return checkup;
}

} // namespace core

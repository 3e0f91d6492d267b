#include "core/releases/builds/build_choice.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/jetpack.h"
#include "core/cudnn/support.h"
#include "core/diagnosis/programs/framework_build.h"
#include "core/packages/python/wheel_records.h"
#include "core/releases/builds/companions.h"

namespace core {
namespace {

using Aim = BuildRequest::Aim;

void takeFromItsIndex(const ListedWheel& wheel, const BuildListing& listing, const Program& program,
                      PackageRequest& request) {
    PackageSource& source = request.source;
    if (!wheel.label.empty()) {
        const BuildIndex index = listing.indexOf(wheel.label);
        BuildIndex* known = findIf(source.buildIndexes, [&](const BuildIndex& one) { return one.name == index.name; });
        (known != nullptr ? *known : source.buildIndexes.emplace_back(index)).packages.push_back(wheel.package);
    }
    if (!listing.platform().needsJetsonBuilds())
        return;
    // By name and version, pip would prefer PyPI's wheel, or take the installed one for this.
    const IndexLink& link = wheel.link;
    source.files[wheel.package] = link.sha256.isEmpty() ? link.address : link.address + "#sha256=" + link.sha256;
    if (const Package* now = program.package(wheel.package); now != nullptr && now->version == wheel.version)
        appendOnce(request.reinstalled, wheel.package);
}

/// The index that an installed package is from. The version of a build for Jetson does not say, but it has only one.
std::string labelOfInstalled(const Package& package, const BuildListing& listing) {
    const bool isForJetson = listing.platform().needsJetsonBuilds() && !listing.labels().empty();
    return isForJetson ? listing.labels().front() : labelIn(package.version);
}

/// Another package's demand on the framework.
struct Dependent {
    const Package* package = nullptr;
    Requirement demand;
};

class BuildChooser {
public:
    BuildChooser(const Framework& framework, const Program& program, const Machine& machine, BuildListing listing,
                 const Monitor& monitor)
        : m_framework(framework), m_program(program), m_machine(machine),
          m_installed(program.framework(framework.module)), m_listing(std::move(listing)), m_inspector(monitor) {}

    Expected<ChosenBuild> choose(Aim aim, std::optional<int> sharedCuda) {
        const Driver& driver = m_machine.driver;
        const std::vector<std::vector<Gpu>> sets = gpusToServe(driver);
        const bool staysAsItIs = aim == Aim::Newest && m_installed != nullptr && suitsMachine(*m_installed, driver);
        if (aim == Aim::CompanionsOnly || staysAsItIs)
            return withCompanionsOfInstalled(aim);
        const std::optional<Version> release =
            m_installed != nullptr ? std::optional(releaseIn(m_installed->package.version)) : std::nullopt;
        Candidates candidates = TRY(candidatesFor(m_listing, driver, release));
        putBestFirst(candidates.all, aim == Aim::Newest ? std::nullopt : release, sharedCuda);
        readDependents();
        for (const std::vector<Gpu>& gpus : sets) {
            if (installedSuits(gpus) && (!sharedCuda || sharedCuda == m_installed->cudaMajor))
                break; // Another build would gain nothing.
            for (Candidate& candidate : candidates.all)
                if (std::optional<ChosenBuild> chosen = TRY(tryOne(candidate, gpus)))
                    return withNotes(withNotesOnIndexes(*chosen), candidate, candidates.unlisted);
        }
        return tl::unexpected(whyNone());
    }

private:
    bool isForJetson() const { return m_machine.platform.needsJetsonBuilds(); }

    bool willDo(const BuildFacts& facts, const std::vector<Gpu>& gpus) const {
        const std::optional<JetPack>& jetPack = m_machine.platform.jetPack;
        return facts.suits(gpus, m_machine.driver) && (!jetPack || isMadeFor(*jetPack, facts.cuda, m_machine.driver));
    }

    bool installedSuits(const std::vector<Gpu>& gpus) const {
        return m_installed != nullptr && !m_installed->isForCpu() &&
               buildFactsOf(*m_installed).suits(gpus, m_machine.driver);
    }

    /// Only the demands that hold now count. The user has overruled the others already.
    void readDependents() {
        for (const Package& package : m_program.packages) {
            if (contains(m_framework.packages, package.name) || contains(m_framework.companions, package.name))
                continue;
            for (const Requirement& demand : requirementsOf(package, {m_framework.module})) {
                const Package* now = m_program.package(demand.wheel);
                if (contains(m_framework.packages, demand.wheel) && !demand.isOptional() && now != nullptr &&
                    demand.admits(releaseIn(now->version)))
                    m_dependents.push_back({&package, demand});
            }
        }
    }

    /// The table turns a build down without a request. One that it passes must then pass by its own files.
    Expected<bool> suits(Candidate& candidate, const std::vector<Gpu>& gpus) {
        const ListedWheel& wheel = candidate.wheel;
        const bool isInstalled = m_installed != nullptr && m_installed->package.name == wheel.package &&
                                 m_installed->package.version == wheel.version && !isForJetson();
        if (isInstalled || !willDo(candidate.facts, gpus))
            return false;
        const std::optional<Inspection> inspection =
            TRY(m_inspector.inspect(wheel, WheelInspector::WithoutParts::GiveUp));
        if (!inspection) {
            if (!candidate.isKnown)
                appendOnce(m_unread, wheel.version);
            return candidate.isKnown;
        }
        if (!inspection->build) // PyTorch's own files always tell; the others' may not.
            return candidate.isKnown && !m_framework.listsItsGpus;
        candidate.facts = factsOf(candidate, *inspection->build, inspection->cuda);
        return willDo(candidate.facts, gpus);
    }

    /// What the table expects of a build, corrected by what was `read` from its wheel and by its version's label.
    BuildFacts factsOf(const Candidate& candidate, const BuildFacts& read,
                       const std::optional<Version>& labelled) const {
        BuildFacts facts = candidate.facts;
        // An index such as cu126 names its CUDA, and the table knows better than a wheel that only hints at it.
        const bool isFromUsualIndex = candidate.wheel.label.empty();
        const bool wheelKnowsBetter = !candidate.isKnown || m_framework.listsItsGpus;
        if (isFromUsualIndex && wheelKnowsBetter && facts.cuda.major() != read.cuda.major())
            facts.cuda = read.cuda;
        facts.cuda = labelled.value_or(facts.cuda);

        const BuildFacts& nearest = candidate.series->facts;
        const bool continuesSeries =
            isFromUsualIndex && !candidate.isKnown && facts.cuda.major() == nearest.cuda.major();
        if (read.code.isKnown())
            facts.code = read.code;
        else if (continuesSeries)
            facts.code = nearest.code; // Nothing says that it has gained a GPU since.
        return facts;
    }

    Expected<std::optional<ChosenBuild>> tryOne(Candidate& candidate, const std::vector<Gpu>& gpus) {
        const ListedWheel& wheel = candidate.wheel;
        const Dependent* objector =
            findIf(m_dependents, [&](const Dependent& one) { return !one.demand.admits(wheel.release()); });
        if ((objector != nullptr && m_conflict) || !TRY(suits(candidate, gpus)))
            return std::nullopt;
        const QString title = phrase("%1 %2", m_framework.title, wheel.version);
        if (objector != nullptr) {
            m_conflict = Error{phrase(Text::tr("%1 would suit, but %2 %3 asks for %4."), title, objector->package->name,
                                      objector->package->version, objector->demand.text()),
                               phrase(Text::tr("Upgrade or uninstall %1, and try again."), objector->package->name)};
            return std::nullopt;
        }
        ChosenBuild chosen = choiceOf(candidate);
        if (const std::optional<Inspection> own = TRY(m_inspector.inspect(wheel, WheelInspector::WithoutParts::GiveUp)))
            chosen.requirements = own->requirements;
        if (const Package* lacking = TRY(addCompanions(candidate, chosen))) {
            m_conflict = m_conflict.value_or(withoutCompanion(*lacking, title));
            return std::nullopt;
        }
        addBoundOnCudnn(gpus, chosen);
        return chosen;
    }

    ChosenBuild choiceOf(const Candidate& candidate) const {
        const ListedWheel& wheel = candidate.wheel;
        ChosenBuild chosen{.package = wheel.package, .cudaMajor = candidate.facts.cuda.major()};
        PackageRequest& request = chosen.request;
        request.wanted = {exactly(candidate.series->request, wheel.version)};
        append(isForJetson() ? request.wantedAlone : request.wanted, candidate.series->wheels);
        request.replaced = m_framework.packages;
        takeFromItsIndex(wheel, m_listing, m_program, request);
        for (const std::string& name : m_framework.packages) {
            const bool isPartOfIt =
                m_framework.isPlugin &&
                (!toText(name).contains("-cuda") || toText(name).contains(phrase("-cuda%1", chosen.cudaMajor)));
            if (name != wheel.package && !isPartOfIt && m_program.package(name) != nullptr)
                request.removed.push_back(name);
        }
        return chosen;
    }

    /// Returns one that has no release for that build; null if all have.
    Expected<const Package*> addCompanions(const Candidate& build, ChosenBuild& chosen) {
        for (const Package* installed : companionsIn(m_program, m_framework)) {
            const std::optional<ChosenCompanion> companion =
                TRY(companionFor(*installed, build, m_listing, m_inspector));
            if (!companion)
                return installed;
            chosen.request.wanted.push_back(companion->wanted);
            chosen.request.replaced.push_back(installed->name);
            takeFromItsIndex(companion->wheel, m_listing, m_program, chosen.request);
            if (chosen.requirements && companion->inspection)
                append(*chosen.requirements, companion->inspection->requirements);
        }
        return nullptr;
    }

    static Error withoutCompanion(const Package& companion, const QString& build) {
        return {phrase(Text::tr("The indexes have no %1 that goes with %2."), companion.name, build),
                phrase(Text::tr("Uninstall %1, and try again."), companion.name)};
    }

    /// JAX and ONNX Runtime take the newest cuDNN, which has dropped some of the GPUs that they still serve.
    static void addBoundOnCudnn(const std::vector<Gpu>& gpus, ChosenBuild& chosen) {
        const std::string cudnn = cudnnLibrary().wheelFor(chosen.cudaMajor);
        const bool takesCudnnThroughExtra =
            !chosen.request.wanted.front().extras.empty() &&
            std::ranges::any_of(chosen.requirements.value_or(std::vector{Requirement{.wheel = cudnn}}),
                                [&](const Requirement& one) { return one.wheel == cudnn && !one.isPin(); });
        for (const Gpu& gpu : gpus)
            if (const std::optional<Version> dropped = firstReleaseWithout(gpu); dropped && takesCudnnThroughExtra)
                chosen.request.want(Requirement::of(phrase("%1<%2", cudnn, *dropped)));
    }

    Expected<ChosenBuild> withCompanionsOfInstalled(Aim aim) {
        if (isForJetson() && aim != Aim::CompanionsOnly)
            return ChosenBuild(); // No version tells whether they are right, and no finding says otherwise.
        const Package& own = m_installed->package;
        const std::string label = labelOfInstalled(own, m_listing);
        const BuildSeries* series = findIf(m_listing.series(), [&](const BuildSeries& one) {
            return one.package == own.name && one.label == label && one.releases.admits(releaseIn(own.version));
        });
        Candidate build{.wheel = {.package = own.name, .version = own.version, .label = label},
                        .facts = series != nullptr ? series->facts : buildFactsOf(*m_installed)};
        build.facts.cuda = cudaInLabel(toText(own.version)).value_or(build.facts.cuda);
        ChosenBuild chosen;
        if (const Package* lacking = TRY(addCompanions(build, chosen)))
            return tl::unexpected(withoutCompanion(*lacking, m_installed->title));
        // One that is right already is no part of the change.
        std::erase_if(chosen.request.wanted, [&](const Requirement& wanted) {
            return !isForJetson() &&
                   wanted.specifier == exactly(wanted.wheel, m_program.package(wanted.wheel)->version).specifier;
        });
        return withNotesOnIndexes(chosen);
    }

    ChosenBuild withNotesOnIndexes(ChosenBuild chosen) const {
        const OwnIndexes& indexes = m_framework.indexesFor(m_machine.platform);
        for (const BuildIndex& index : chosen.request.source.buildIndexes) {
            const QString use =
                phrase(Text::tr("The index %1 is used for %2."), displayed(index.address), joined(index.packages));
            if (indexes.keeper.isEmpty())
                chosen.notes.emplace_back(use);
            else
                //: %1 is who keeps a package index, and %2 a framework.
                chosen.thirdParty = use + " " +
                                    phrase(Text::tr("Those builds are made by %1, and not by the makers of %2."),
                                           indexes.keeper, m_framework.title);
        }
        return chosen;
    }

    QString noteOnUnread() const {
        return phrase(Text::tr("%1 %2 was passed over: it is not known which GPUs it serves, and its index gives no "
                               "parts of files."),
                      m_framework.title, joined(m_unread));
    }

    ChosenBuild withNotes(ChosenBuild chosen, const Candidate& candidate, const std::optional<Error>& unlisted) const {
        std::vector<Advice>& notes = chosen.notes;
        if (const std::optional<Error>& failure = m_listing.ownIndexesFailure())
            notes.emplace_back(
                failure->cause + " " +
                phrase(Text::tr("So this is the best build of %1 in the usual index."), m_framework.title));
        if (unlisted && candidate.wheel.link.address.isEmpty())
            notes.emplace_back(unlisted->cause + " " +
                               Text::tr("So the release was chosen by what PyPI is known to have."));
        if (!m_unread.empty())
            notes.emplace_back(noteOnUnread());
        for (const Gpu& gpu : m_machine.driver.knownGpus())
            if (!candidate.facts.hasCodeFor(gpu))
                notes.emplace_back(
                    phrase(Text::tr("No build serves all of the GPUs. This one has no code for the %1."), gpu.name));
        if (!m_machine.driver.version && !m_machine.driver.cuda)
            notes.emplace_back(phrase(Text::tr("The driver is not known. This build needs one that supports CUDA %1."),
                                      chosen.cudaMajor));
        return chosen;
    }

    Error whyNone() const {
        if (m_conflict)
            return *m_conflict;
        if (!mayHaveBuild(m_framework, m_machine))
            return lackOfBuild(m_framework, m_machine);
        //: %1 is a framework, %2 a Python such as cp311, and %3 such as "NVIDIA V100 with driver 580".
        QStringList sentences{phrase(Text::tr("The indexes have no build of %1 for this Python (%2) and the %3."),
                                     m_framework.title, m_program.pythonTag(), m_machine.driver.text())};
        if (!m_unread.empty())
            sentences << noteOnUnread();
        if (const std::optional<Error>& failure = m_listing.ownIndexesFailure())
            return {(sentences << failure->cause).join(' '), failure->nextStep, Error::Kind::Unfetched};
        if (isForJetson())
            return {sentences.join(' '), Text::tr("Make the environment with JetPack's own Python, /usr/bin/python3.")};
        return {sentences.join(' '), Text::tr("Check the addresses of the indexes, or use another release of Python.")};
    }

    const Framework& m_framework;
    const Program& m_program;
    const Machine& m_machine;
    const Need* m_installed;
    BuildListing m_listing;
    WheelInspector m_inspector;
    std::vector<Dependent> m_dependents;
    std::optional<Error> m_conflict; ///< What stood in the way of the best build that suits.
    std::vector<std::string> m_unread;
};

} // namespace

Expected<ChosenBuild> chooseBuild(const BuildRequest& request, std::optional<int> sharedCuda, const Program& program,
                                  const Machine& machine, const Servers& servers, const Monitor& monitor) {
    const Framework& framework = *frameworkNamed(request.framework);
    monitor.report({phrase(Text::tr("Looking for builds of %1"), framework.title)});
    const ReleaseFinder finder(servers, machine.caller, monitor);
    BuildListing listing = TRY(BuildListing::open(framework, program, machine, finder, monitor));
    return BuildChooser(framework, program, machine, std::move(listing), monitor).choose(request.aim, sharedCuda);
}

Expected<> addIndexesToReinstallFrom(PackageRequest& request, const Program& program, const Machine& machine,
                                     const Servers& servers, const Monitor& monitor) {
    const ReleaseFinder finder(servers, machine.caller, monitor);
    for (const std::string& name : std::vector(request.reinstalled)) {
        const Package* package = program.package(name);
        const Framework* framework = findIf(frameworks(), [&](const Framework& one) {
            return contains(one.packages, name) || contains(one.companions, name);
        });
        const bool isPyPis =
            package == nullptr || (labelIn(package->version).empty() && !machine.platform.needsJetsonBuilds());
        if (framework == nullptr || isPyPis || request.source.files.contains(name))
            continue;
        BuildListing listing = TRY(BuildListing::open(*framework, program, machine, finder, monitor));
        const std::vector<ListedWheel> wheels =
            listing.wheelsOf(name, labelOfInstalled(*package, listing)).value_or(std::vector<ListedWheel>());
        const ListedWheel* same =
            findIf(wheels, [&](const ListedWheel& one) { return one.version == package->version; });
        // If it is not there, the user's own index may have it. But on Jetson that would bring PyPI's namesake.
        if (same != nullptr)
            takeFromItsIndex(*same, listing, program, request);
        else if (machine.platform.needsJetsonBuilds())
            return refuse(phrase(Text::tr("The indexes have no %1 %2 for %3."), name, package->version,
                                 machine.platform.jetPack->title()),
                          Text::tr("Install it again from where you took it."));
    }
    return {};
}

} // namespace core

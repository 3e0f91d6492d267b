#include "core/workflows/install.h"

#include "core/base/background.h"
#include "core/base/quoting.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/planning/for_program.h"
#include "core/planning/own_root.h"
#include "core/releases/offline_bundle.h"
#include "core/releases/wheels/local_wheel.h"
#include "core/workflows/target.h"

namespace core {
namespace {

ScanOptions scanOptionsFor(const ChangeOptions& options) {
    ScanOptions scan = options.scan.withoutLoadTest();
    // A copy for one environment alone can break no other.
    scan.everyEnvironment = scan.everyEnvironment && !scan.python;
    return scan;
}

std::optional<Version> versionNamedBy(const std::vector<Path>& files) {
    if (files.size() != 1 || !realPath(files.front()).empty())
        return std::nullopt;
    return Version::parse(files.front().native());
}

Advice adviseFetchingWheels(const std::vector<std::string>& projects, const Path& downloadsFolder, Cpu cpu) {
    Advice advice = Text::tr("For a machine without a network, download both on another.");
    if (!downloadsFolder.empty())
        //: %1 is a processor, such as x86_64, and %2 a folder.
        advice.text = phrase(
            Text::tr("Or take the newest file for Linux on %1 from each linked page, put it in %2, and try again."),
            nameOf(cpu), downloadsFolder);
    for (const std::string& project : projects)
        advice.actions.emplace_back(action::OpenLink{pageOfWheels(project), toText(project)});
    advice.actions.emplace_back(action::ChooseToolkit{});
    return advice;
}

} // namespace

bool InstallWorkflow::isFromFiles() const {
    return !m_source.files.empty() && !versionNamedBy(m_source.files);
}

SourceOptions InstallWorkflow::readingOptions() const {
    return {.withStatic = options().withStatic, .sha256 = m_source.sha256, .unpacking = options().unpacking()};
}

Expected<Workflow::ReleaseOrDownload> InstallWorkflow::releaseFor(const Machine& machine, const Monitor& monitor) {
    if (m_source.release)
        return ReleaseOrDownload{m_source.release};
    ReleaseQuery query{versionNamedBy(m_source.files), m_destination.toolkit, machine.driver, machine.platform,
                       options().withStatic};
    SourceOptions reading = readingOptions();
    reading.cudaMajor = query.toolkit.major();
    const Path libraries = m_destination.libraries(machine.caller);
    if (machine.focus() != nullptr)
        reading.nearby = machine.focus()->prefix;
    else if (m_destination.hasOwnRoot() || !Rights(machine, options().privilege()).needsRoot(libraries / "libcudnn.so"))
        reading.nearby = nearestFolder(libraries);
    if (isFromFiles())
        return ReleaseOrDownload{TRY(readGiven(m_source.files, reading, monitor, query))};
    if (!m_source.sha256.empty())
        return refuse(Text::tr("A SHA-256 is for a local file."),
                      Text::tr("A download is checked against its published hash."));
    if (const Need* need = needInQuestion(machine); need != nullptr && !query.version)
        query.version = Version{need->major};
    return obtain(query, reading, Fetching::WithThePlan, monitor);
}

bool InstallWorkflow::sharesCudnn(const Machine& machine) const {
    // The folder of "download --with-nvcc" has a cuDNN too, which is not what it is given for.
    const auto holdsCompiler = [](const Path& source) { return std::ranges::any_of(offersIn(source), isToolkitList); };
    const bool isNamed = m_source.release || !std::ranges::all_of(m_source.files, holdsCompiler);
    const std::string wheel = cudnnLibrary().wheelFor(m_destination.toolkit.major().value_or(0));
    return options().withCompiler && !isNamed && machine.focus() != nullptr &&
           machine.focus()->package(wheel) != nullptr;
}

Expected<> InstallWorkflow::addCompiler(const Machine& machine, ComponentSupply& supply) {
    const Program* environment = machine.focus();
    const ToolkitQuery query = TRY(toolkitQueryFor(m_destination.toolkit.major().value_or(0), environment, machine));
    m_destination.compiler = TRY(supply.toolkit(query, environment));
    if (m_destination.compiler)
        m_destination.toolkit.version = m_destination.compiler->version.first(2);
    return {};
}

Expected<> InstallWorkflow::addCudaLibraries(const Machine& machine, ComponentSupply& supply,
                                             std::vector<Advice>& warnings, const Monitor& monitor) {
    const auto projects = cudaWheelsNeeded(machine, *release(), m_destination);
    for (const std::string& project : projects) {
        const int cudaMajor = *release()->cudaMajor;
        Expected<SharedComponent> package = supply.library(project, cudaMajor);
        if (!package && supply.isGiven(project, cudaMajor))
            return tl::unexpected(package.error());
        if (!package && !monitor.isCancelled() && !m_source.downloadsFolder.empty())
            if (ComponentSupply fetched({}, machine.platform, {m_source.downloadsFolder}, monitor);
                fetched.isGiven(project, cudaMajor))
                package = fetched.library(project, cudaMajor);
        if (package && *package)
            m_destination.cudaLibraries.push_back(*package);
        if (package)
            continue;
        if (monitor.isCancelled())
            return cancelled();
        const bool lacksToolkit = m_destination.toolkit.isAbsent();
        const QString lack = phrase(lacksToolkit ? Text::tr("No CUDA toolkit was found, so cuDNN needs %1 too.")
                                                 : Text::tr("The toolkit lacks %1, which cuDNN needs."),
                                    project) +
                             " " + package.error().cause;
        // A prefix may be made offline, for nodes on which a module brings the toolkit.
        const bool mayComeLater = !lacksToolkit || (isFromFiles() && !m_destination.prefix.empty());
        if (!mayComeLater && machine.platform.needsJetsonBuilds())
            return refuse(lack, package.error().nextStep);
        if (!mayComeLater)
            return refuse(lack, prefaced(package.error().nextStep.text,
                                         adviseFetchingWheels({projects.begin(), projects.end()},
                                                              m_source.downloadsFolder, machine.platform.cpu)));
        warnings.emplace_back(lack);
    }
    return {};
}

QString InstallWorkflow::placeInWords(const Machine& machine) const {
    if (const Program* program = machine.focus())
        //: Ends a sentence such as "Install cuDNN 9.20.0 ...". %1 is an environment or a program.
        return phrase(Text::tr("for %1 alone"), machine.caller.shortened(program->location()));
    if (!m_destination.prefix.empty())
        //: Ends a sentence such as "Install cuDNN 9.20.0 ...". %1 is a folder.
        return phrase(Text::tr("in %1, and nowhere else"), m_destination.prefix);
    if (m_destination.personal)
        //: Ends a sentence such as "Install cuDNN 9.20.0 ...".
        return Text::tr("in your home folder, just for you");
    //: Ends a sentence such as "Install cuDNN 9.20.0 ...". %1 is a toolkit such as "CUDA 13.0".
    return phrase(Text::tr("in %1, for everyone who uses it"), m_destination.toolkit.title());
}

const Installation* InstallWorkflow::copyGivingWay(const Machine& machine) const {
    if (release() == nullptr)
        return nullptr;
    const auto ifAnotherRelease = [&](const Installation* copy) {
        return copy != nullptr && copy->version && copy->version != release()->version ? copy : nullptr;
    };
    if (const Installation* replaced =
            ifAnotherRelease(machine.installationIn(m_libraries, release()->version.major())))
        return replaced;
    // Its files stay, but it is no longer the one that builds, or the one that terminals get.
    const bool goesFirstOnThePath = m_destination.personal && machine.focus() == nullptr;
    return ifAnotherRelease(goesFirstOnThePath ? machine.main() : machine.installationIn(m_libraries));
}

QString InstallWorkflow::headlineFor(const Machine& machine, const Plan& plan) const {
    if (plan.isEmpty())
        return phrase(Text::tr("%1 is already installed in %2."), title(), m_libraries);
    const QString where = placeInWords(machine);
    if (release() == nullptr)
        return phrase(Text::tr("Install %1 %2."), title(), where);
    const Installation* before = machine.installationIn(m_libraries, release()->version.major());
    if (before != nullptr && before->cudaMajor && release()->cudaMajor && before->cudaMajor != release()->cudaMajor)
        //: %1 and %3 are releases, %2 and %4 numbers, and %5 says where and for whom.
        return phrase(Text::tr("Replace %1 for CUDA %2 with %3 for CUDA %4 %5."), before->title(), *before->cudaMajor,
                      release()->title(), *release()->cudaMajor, where);
    const Installation* outgoing = copyGivingWay(machine);
    if (outgoing == nullptr)
        //: %1 is a release, and %2 says where and for whom.
        return phrase(Text::tr("Install %1 %2."), title(), where);
    if (outgoing != before) {
        //: %1 is a release, %2 says where and for whom, and %3 is a version.
        const QString older = Text::tr("Install %1 (older) %2, to be used in place of %3.");
        const QString newer = Text::tr("Install %1 (newer) %2, to be used in place of %3.");
        return phrase(release()->version < outgoing->version ? older : newer, release()->title(), where,
                      *outgoing->version);
    }
    //: %1 is a release, %2 a version, and %3 says where and for whom.
    const QString downgrade = Text::tr("Replace %1 with %2 (older) %3.");
    const QString upgrade = Text::tr("Replace %1 with %2 (newer) %3.");
    return phrase(release()->version < before->version ? downgrade : upgrade, before->title(), release()->version,
                  where);
}

Expected<Destination> InstallWorkflow::destinationOn(Machine& machine) const {
    const bool isForProgram = machine.focus() != nullptr;
    Destination destination{.prefix = machine.namedPrefix};
    // With nothing else to go by, files at hand are for the CUDA that they say, which is known once they are read.
    const bool filesDecide =
        isFromFiles() && (machine.toolkits.empty() || options().withCompiler) && !options().cudaMajor && !isForProgram;
    if (!filesDecide)
        destination.toolkit =
            TRY((options().withCompiler ? targetWithCompiler : targetOf)(machine, options().scan, options().cudaMajor));
    // A toolkit that came with cuDNN is in a root that is kept as a whole.
    if (const Toolkit& toolkit = destination.toolkit; toolkit.isOurs && destination.prefix.empty() && !isForProgram) {
        destination.personal = toolkit.root == machine.caller.personalPrefix(toolkit.major().value_or(0));
        if (destination.personal)
            return destination;
        if (!options().userOnly)
            destination.prefix = toolkit.root;
    }
    if (destination.prefix.empty()) {
        // A personal copy goes first on the path, and cuDNN 9 has one name for every CUDA.
        const bool wouldOutrankToolkit = destination.toolkit.isAbsent() && machine.selected() != nullptr;
        if (wouldOutrankToolkit && !isForProgram && !options().userOnly && !options().withCompiler)
            return refuse(
                phrase(Text::tr("This machine uses %1, and has no toolkit of %2."), machine.selected()->title(),
                       destination.toolkit.title()),
                {Text::tr("Install it into a folder of its own, which only the programs that you choose will get."),
                 {action::ChoosePrefix{}}});
        destination.personal = options().userOnly || (destination.toolkit.isAbsent() && !isForProgram);
        return destination;
    }
    scanRoot(machine, destination.prefix);
    TRY(requireFreePrefix(destination.prefix, machine));
    return destination;
}

Expected<> InstallWorkflow::scanPlaces(Machine& machine) {
    const Program* program = machine.focus();
    if (program != nullptr && options().withCompiler) {
        m_libraries = realPathToBe(program->ownToolkit());
        scanRoot(machine, m_libraries);
    }
    if (release() == nullptr)
        return {};
    if (m_destination.toolkit.isAbsent() && !m_destination.toolkit.version)
        m_destination.toolkit =
            Toolkit::absent(release()->cudaMajor ? *release()->cudaMajor : TRY(cudaMajorFor(machine)));
    m_libraries = m_destination.libraries(machine.caller);
    Path headers = m_destination.headers(machine.caller);
    if (program != nullptr) {
        m_libraries = privateCopyLibraries(*release(), *program, machine.caller, options().privilege());
        headers = m_libraries.parent_path() / "include";
    }
    scanDestination(machine, *release(), m_libraries, headers);
    if (program != nullptr || !m_destination.hasOwnRoot())
        return {};
    scanRoot(machine, m_destination.root(machine.caller));
    return requireFit(*release(), m_destination.toolkit);
}

Expected<Proposal> InstallWorkflow::proposeChange(const Monitor& monitor) {
    std::future<Expected<Machine>> scanning = inBackground([this] { return scan(scanOptionsFor(options())); });
    // What is taken from a wheel does not depend on the machine, so its unpacking need not wait for the scan.
    if (!m_source.release && m_source.files.size() == 1 && LocalWheel::open(m_source.files.front()))
        m_source.release = TRY(readGiven(m_source.files, readingOptions(), monitor));
    Machine machine = TRY(scanning.get());
    const bool isForProgram = machine.focus() != nullptr;
    m_destination = TRY(destinationOn(machine));
    ReleaseOrDownload obtained;
    if (!sharesCudnn(machine))
        obtained = TRY(releaseFor(machine, monitor));
    if (obtained.proposal.isPreliminary())
        return obtained.proposal;

    m_source.release = obtained.release;
    if (release() != nullptr)
        TRY(requireForPlatform(*release(), machine.platform));
    TRY(scanPlaces(machine));
    if (options().withCompiler || (!isForProgram && m_destination.hasOwnRoot())) {
        ComponentSupply supply(options().servers, machine.platform, m_source.files, monitor);
        TRY(options().withCompiler ? addCompiler(machine, supply)
                                   : addCudaLibraries(machine, supply, obtained.proposal.warnings, monitor));
        if (!supply.missing().empty())
            return proposeDownload(supply.missing(), obtained.proposal);
    }
    m_willLeaveErrors = !isForProgram && core::willLeaveErrors(machine, *release(), m_destination);
    const auto planner = [this](const Machine& scanned) {
        if (const Program* asked = scanned.focus())
            return planInstallFor(scanned, m_source.release, m_destination.compiler, *asked, options().privilege());
        return planInstall(scanned, m_source.release, m_destination);
    };
    Proposal proposal = TRY(withPlan(obtained.proposal, std::move(machine), planner));
    proposal.headline = headlineFor(*proposal.machine, proposal.plan);
    if (compiler() != nullptr && !proposal.headline.contains(compiler()->title()))
        proposal.headline += " " + phrase(Text::tr("%1 comes along."), compiler()->title());
    const Installation* outgoing = copyGivingWay(*proposal.machine);
    proposal.isDowngrade = !proposal.isEmpty() && outgoing != nullptr && release()->version < outgoing->version;
    const bool hasLineAlready = proposal.machine->newTerminal.searches(m_libraries);
    m_willLeaveErrors = m_willLeaveErrors || (proposal.plan.awaitsUsersLine && !hasLineAlready);
    return proposal;
}

Expected<Verification> InstallWorkflow::verify(const Proposal& applied, GpuRequest request,
                                               const Monitor& monitor) const {
    monitor.report({Text::tr("Verifying")});
    ScanOptions again = scanOptionsFor(options()); // The run loads all that it would, and more.
    if (applied.machine->focus() == nullptr) {
        if (!m_destination.toolkit.isAbsent())
            again.cuda = m_destination.toolkit.root;
        again.judgeNewTerminal = again.judgeNewTerminal || m_destination.personal;
        request.folder = m_libraries;
        request.major = release()->version.major();
    }
    request.compiles = compiler() != nullptr;
    Checkup checkup = TRY(checkAfter(applied.plan, again));
    // Nothing is meant to find a prefix by itself, and the rest of the machine was left as it is.
    if (!m_destination.prefix.empty())
        std::erase_if(checkup.findings, [](const Finding& finding) { return finding.kind->stage > Stage::Driver; });
    Verification verification{checkup, runOnGpu(*checkup.machine, request, monitor)};
    if (monitor.isCancelled() && !verification.run.loaded)
        return tl::unexpected(
            Error{Text::tr("The files are in place. Verifying them was cancelled."), {}, Error::Kind::Cancelled});
    return verification;
}

Advice InstallWorkflow::nextStep(const Proposal& applied, const GpuRun& run) const {
    if (!m_destination.prefix.empty())
        return adviseCommand(
            ". " + toText(shellWord((m_destination.prefix / "env.sh").native())),
            Text::tr("Each terminal or job that is to use it must read its env.sh, or load its module."));
    if (applied.machine->focus() != nullptr && compiler() != nullptr) {
        if (const std::string& variable = applied.machine->buildTools.homeVariable; !variable.empty())
            return adviseCommand(phrase("unset %1", variable),
                                 phrase(Text::tr("Builds get this compiler only where your %1 is not set."), variable));
        return phrase(Text::tr("Build an extension with \"%1\". Nothing need be exported."),
                      "pip install --no-build-isolation");
    }
    if (const Program* program = applied.machine->focus())
        return phrase(Text::tr("Start %1 as usual. Whatever is running in it must be started again."),
                      applied.machine->caller.shortened(program->location()));
    if (compiler() != nullptr)
        return Text::tr("Open a new terminal. There \"nvcc program.cu -lcudnn\" builds against cuDNN.");
    const QString first = applied.plan.editsStartupFiles()
                              ? Text::tr("Open a new terminal, and start your program there.")
                              : Text::tr("Start your program as usual.");
    if (run.outcome == GpuOutcome::Passed)
        return adviseWorkflow({WorkflowName::Benchmark},
                              first + " " + Text::tr("The benchmark shows how fast the GPU is."));
    return adviseWorkflow({WorkflowName::Verify}, first + " " + Text::tr("Where there is a GPU, test it too."));
}

} // namespace core

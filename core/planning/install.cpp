#include "core/planning/install.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/support.h"
#include "core/diagnosis/driver/driver.h"
#include "core/diagnosis/system/headers.h"
#include "core/diagnosis/system/layout.h"
#include "core/loader/loader_model.h"
#include "core/planning/own_root.h"
#include "core/planning/placement.h"

#include <sys/stat.h>

namespace core {
namespace {

using remedy::Rank;

/// The libraries that the release cannot do without, and that are neither searched nor in a toolkit.
std::vector<std::string> absentDependencies(const Machine& machine, const Release& release,
                                            const Destination& destination) {
    const Path libraries = destination.libraries(machine.caller);
    const auto isThere = [&](const std::string& name) {
        const bool isInAToolkit = std::ranges::any_of(
            machine.toolkits, [&](const Toolkit& toolkit) { return machine.offers(toolkit.libraries, name); });
        return destination.brings(name) || isInAToolkit || machine.offers(libraries, name) ||
               !LoaderModel(machine).folderOf(name, machine.judged).empty();
    };
    std::vector<std::string> absent;
    for (const probe::HiddenDependency& dependency : release.dependencies())
        if (dependency.required && !std::ranges::any_of(dependency.names, isThere))
            absent.push_back(dependency.names.back());
    return absent;
}

bool willBeShadowed(const Machine& machine, const Release& release, const Path& libraries) {
    const SearchFolder* ahead =
        entryAhead(PlanBuilder(machine, Privilege::AskForRoot), machine.judged, release, libraries);
    if (ahead == nullptr)
        return false;
    // A copy that the user chose with this tool, or that serves the machine's own toolkit, may win.
    const Toolkit* usual = machine.defaultToolkit();
    if (machine.block.adds(ahead->written) || (usual != nullptr && usual->libraries == ahead->real))
        return false;
    return isWorse(compare(machine.installationIn(ahead->real, release.version.major()), release.build()));
}

void noteObstacles(PlanBuilder& builder, const Release& release, const Destination& destination) {
    const Machine& machine = builder.machine();
    if (!release.cudaMajor)
        builder.note(
            phrase(Text::tr("%1 does not say which CUDA it is built for, so that was not checked."), release.title()));
    const std::vector<Objection> objections =
        objectionsTo(release.version, release.cudaMajor, machine.driver, destination.toolkit.version);
    for (const Objection& objection : objections) {
        const QString way = objection.severity == Severity::Info ? QString() : objection.way;
        // Only the gravest say what holds of the release.
        if (objection.severity == objections.front().severity)
            builder.note((objection.textAbout(release.title()) + " " + way).trimmed());
    }
    for (const std::string& name : absentDependencies(machine, release, destination))
        builder.note(phrase(Text::tr("%1 needs %2, which is not installed."), release.title(), name));
}

Expected<> exposeToolkit(PlanBuilder& builder, const std::string& soname, const Toolkit& toolkit) {
    const Machine& machine = builder.machine();
    const Path& folder = toolkit.libraries;
    if (toolkit.kind == Toolkit::Kind::Conda) {
        builder.note(Text::tr("Programs of this conda environment will find cuDNN. Its lib folder stays off the search "
                              "path, where it would upset other programs."));
        return {};
    }
    const LoaderModel loader(machine);
    const Path winner = loader.folderOf(soname);
    // cuDNN 9 for CUDA 12 and for 13 share one name, so only one of them can be the machine's.
    if (const Toolkit* usual = machine.defaultToolkit();
        usual != nullptr && usual->root != toolkit.root && winner == usual->libraries) {
        builder.note(adviseWorkflow(
            {WorkflowName::Switch, toolkit.root},
            phrase(
                Text::tr("Programs will go on getting the cuDNN of %1, the machine's own toolkit, until you switch."),
                usual->title())));
        return {};
    }
    if (!builder.rights().needsRoot(folder / soname)) {
        if (winner == folder || machine.newTerminal.searches(folder))
            return {};
        if (!toolkit.isFromModule)
            return builder.exposeInShell(folder, Rank::First);
        builder.note(moduleReminder(toolkit));
        return {};
    }
    const SearchFolder* first = findIf(machine.loader.configured, [&](const SearchFolder& entry) {
        return entry.real == folder || machine.offers(entry.real, soname);
    });
    const bool hasRivalAhead = first != nullptr && first->real != folder;
    if (!machine.isSystemFolder(folder) && (hasRivalAhead || !machine.isConfigured(folder)))
        return builder.expose(folder, Rank::First);
    if (winner != folder && !hasRivalAhead)
        builder.add(installer::RefreshCache{});
    return {};
}

void openFoldersOf(PlanBuilder& builder, const Toolkit& toolkit) {
    const Machine& machine = builder.machine();
    for (const Path& folder : {toolkit.libraries, toolkit.headers}) {
        for (const FileFacts& level : machine.disk.foldersDownTo(folder)) {
            const bool isClosed = isWithin(level.path, toolkit.root) && level.user == 0 && (level.mode & S_IXOTH) == 0;
            // Whoever gets in through a group was let in on purpose.
            const bool callerWasLetIn = machine.caller.user != 0 && level.usableByCaller;
            const installer::Step open = installer::SetMode{level.path, 0755};
            if (isClosed && !callerWasLetIn && builder.rights().needsRoot(level.path) && builder.rights().permits(open))
                builder.add(open);
        }
    }
}

void mendLinkTo(PlanBuilder& builder, const Toolkit& toolkit) {
    const Machine& machine = builder.machine();
    if (!machine.cudaLinkState.dangles() || toolkit.root != machine.defaultRoot)
        return;
    for (const Finding& finding : std::get<Rule::MachineCheck>(rules::alternatives.check)(machine, {}))
        if (contains(finding.paths, cudaLink))
            for (const Remedy& remedy : finding.remedies)
                if (const auto& step = std::get<installer::Step>(remedy); builder.rights().permits(step))
                    builder.add(step);
}

void noteEarlierHeaders(PlanBuilder& builder, const Toolkit& toolkit, const Version& version) {
    const Machine& machine = builder.machine();
    if (machine.foundHeaders.empty() || machine.isSystemFolder(toolkit.libraries))
        return;
    const FoundHeaders& first = machine.foundHeaders.front();
    if (first.headers.folder != toolkit.headers && first.headers.version && first.headers.version != version)
        builder.note(describeEarlierHeaders(first, version) + " " + includeFlagAdvice(toolkit.headers));
}

} // namespace

bool Destination::brings(const std::string& name) const {
    return std::ranges::any_of(compiler ? compiler->components : cudaLibraries,
                               [&](const SharedComponent& component) { return component->has("lib/" + name); });
}

Path Destination::root(const Caller& caller) const {
    if (!prefix.empty())
        return prefix;
    return personal ? caller.personalPrefix(toolkit.major().value_or(0)) : toolkit.root;
}

Expected<> requireFit(const Release& release, const Toolkit& toolkit) {
    const std::optional<int> cudaMajor = toolkit.major();
    if (!cudaMajor)
        return {};
    const Advice advice{phrase(Text::tr("Get the build for CUDA %1, or choose another toolkit."), *cudaMajor),
                        {action::ChooseToolkit{}}};
    const bool isForOtherCuda = compare(release.build(), {.cudaMajor = cudaMajor}) == Standing::OtherCuda;
    if (isForOtherCuda && toolkit.isAbsent())
        return refuse(phrase(Text::tr("This %1 is built for CUDA %2, not for CUDA %3."), release.title(),
                             *release.cudaMajor, *cudaMajor),
                      phrase(Text::tr("Get the build for CUDA %1."), *cudaMajor));
    if (isForOtherCuda)
        return refuse(phrase(Text::tr("This %1 is built for CUDA %2, but the toolkit is %3."), release.title(),
                             *release.cudaMajor, toolkit.title()),
                      advice);
    // These could not say what they are for, but NVIDIA made them for no CUDA after 8.
    if (!release.cudaMajor && release.version.major() <= 5 && cudaMajor > 8)
        return refuse(phrase(Text::tr("%1 is built for CUDA 8 or earlier, but the toolkit is %2."), release.title(),
                             toolkit.title()),
                      advice);
    return {};
}

const SearchFolder* entryAhead(const PlanBuilder& builder, const Context& context, const Release& release,
                               const Path& libraries) {
    for (const SearchFolder& entry : context.libraryPath) {
        if (entry.real == libraries)
            break;
        if (builder.machine().offers(entry.real, release.soname()) && !builder.dropsFromPath(entry.real))
            return &entry;
    }
    return nullptr;
}

bool willLeaveErrors(const Machine& machine, const Release& release, const Destination& destination) {
    const Path libraries = destination.libraries(machine.caller);
    const bool doesNotSuit = std::ranges::any_of(
        objectionsTo(release.version, release.cudaMajor, machine.driver, destination.toolkit.version),
        std::mem_fn(&Objection::refuses));
    const bool lacksDependency = !absentDependencies(machine, release, destination).empty();
    const bool driverFails = !machine.driver.present && whyDriverFails(machine).isError();
    return doesNotSuit || driverFails || lacksDependency ||
           (!destination.hasOwnRoot() && willBeShadowed(machine, release, libraries));
}

Expected<> addInstall(PlanBuilder& builder, const std::shared_ptr<const Release>& release,
                      const Destination& destination) {
    const Machine& machine = builder.machine();
    const Toolkit& toolkit = destination.toolkit;
    const Path libraries = destination.libraries(machine.caller);
    TRY(requireFit(*release, toolkit));
    noteObstacles(builder, *release, destination);
    builder.block().tolerateReadOnlyFiles();
    if (!destination.prefix.empty())
        builder.takeAsOwn(destination.prefix);

    const Installation* before = machine.installationIn(libraries);
    // A root may hold links to another copy, whose headers lie outside it.
    const bool keepsHeaderFolder = before != nullptr && !destination.hasOwnRoot();
    TRY(placeRelease(builder, release, libraries,
                     keepsHeaderFolder ? before->headers.folder : destination.headers(machine.caller)));
    if (before != nullptr && before->major != release->version.major())
        builder.note(phrase(Text::tr("The libraries of %1 stay, for the programs that need them."), before->title()));
    if (destination.hasOwnRoot())
        return completeOwnRoot(builder, *release, destination);

    openFoldersOf(builder, toolkit);
    if (toolkit.lacksLib64)
        builder.add(lib64LinkOf(toolkit, machine.disk));
    const SearchFolder* ahead = entryAhead(builder, machine.newTerminal, *release, libraries);
    if (ahead != nullptr && !builder.block().adds(libraries))
        builder.note(phrase(
            Text::tr("Your LD_LIBRARY_PATH leads to the cuDNN in %1, which your terminals will still get first."),
            ahead->real));
    return exposeToolkit(builder, release->soname(), toolkit);
}

Expected<Plan> planInstall(const Machine& machine, const std::shared_ptr<const Release>& release,
                           const Destination& destination) {
    PlanBuilder builder(machine, destination.privilege());
    TRY(addInstall(builder, release, destination));
    if (!destination.hasOwnRoot()) {
        mendLinkTo(builder, destination.toolkit);
        noteEarlierHeaders(builder, destination.toolkit, release->version);
    }
    return builder.finish(installer::Action::Install, titleOf(release.get(), destination.compiler.get()));
}

} // namespace core

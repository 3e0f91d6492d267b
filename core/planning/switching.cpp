#include "core/planning/switching.h"

#include "core/cudnn/comparison.h"
#include "core/loader/loader_model.h"
#include "core/planning/toolkit.h"
#include "core/startup/block.h"

namespace core {
namespace {

using namespace installer;
using remedy::Rank;
using Verb = Block::Setting::Verb;

Step selectionOf(const Toolkit& toolkit, const Machine& machine) {
    if (!machine.cudaGroup)
        return PutLink{cudaLink, toolkit.root};
    for (const AlternativesGroup::Choice& choice : machine.cudaGroup->group.choices)
        if (machine.disk.real(choice.target) == toolkit.root)
            return SetAlternative{"cuda", choice.target};
    // NVIDIA's packages give CUDA 12.6 the priority 126.
    const int priority = toolkit.version ? 10 * toolkit.version->major() + toolkit.version->minor() : 1;
    return SetAlternative{"cuda", toolkit.root, SetAlternative::Registration{cudaLink, priority}};
}

/// Whether a line through /usr/local/cuda, read before our own entry, will lead to the toolkit once it is selected.
bool loaderFollowsLinkTo(const Toolkit& toolkit, const Machine& machine) {
    return std::ranges::any_of(machine.loader.configured, [&](const SearchFolder& entry) {
        const Path inside = Path(entry.written).lexically_relative(cudaLink);
        const bool isEarlier = entry.file.native() < ownLoaderEntry.native();
        return isWithin(entry.written, cudaLink) && isEarlier &&
               machine.disk.real(toolkit.root / inside) == toolkit.libraries;
    });
}

Expected<> selectForMachine(PlanBuilder& builder, const Toolkit& toolkit) {
    const Machine& machine = builder.machine();
    if (const FileFacts& link = machine.cudaLinkState; link.real != toolkit.root) {
        if (!link.isLink() && !link.real.empty())
            return refuse(phrase(Text::tr("%1 is a real folder, not a link, so it cannot be switched."), cudaLink),
                          Text::tr("Rename it after its version, such as cuda-12.4, and try again."));
        builder.add(selectionOf(toolkit, machine));
    }
    const Installation* cudnn = machine.installationIn(toolkit.libraries);
    if (cudnn == nullptr || loaderFollowsLinkTo(toolkit, machine) ||
        LoaderModel(machine).folderOf(cudnn->soname()) == toolkit.libraries)
        return {};
    return builder.expose(toolkit.libraries, Rank::First);
}

Expected<> selectForShells(PlanBuilder& builder, const Toolkit& toolkit) {
    if (toolkit.isFromModule) {
        builder.note(phrase(Text::tr("%1 comes from a module, so it is not written into your start-up files."),
                            toolkit.title()));
        return {};
    }
    TRY(requireExpressible(toolkit.root));
    builder.block().set("CUDA_HOME", toolkit.root);
    builder.note(Text::tr("This holds for your new terminals only."));
    if (toolkit.isOurs)
        return exposeCompilerInShell(builder, toolkit.root);
    builder.block().add("PATH", toolkit.root / "bin");
    builder.block().add("LD_LIBRARY_PATH", toolkit.libraries);
    return requireExpressible(toolkit.libraries);
}

void noteOtherCudaHome(PlanBuilder& builder, const Toolkit& toolkit) {
    const Machine& machine = builder.machine();
    const Path written = valueIn(machine.terminal.environment, "CUDA_HOME");
    const Path named = machine.disk.real(written);
    const bool wasOurs = builder.block().isChanged();
    if (!named.empty() && named != toolkit.root && written != cudaLink && !wasOurs)
        builder.note(
            phrase(Text::tr("Your CUDA_HOME names %1, and builds that read it will go on using that."), named));
}

bool selects(const AlternativesGroup::Choice& choice, const Installation& copy, const Disk& disk) {
    return std::ranges::any_of(choice.followerTargets, [&](const Path& target) {
        return disk.real(target) == disk.real(copy.folder / copy.soname());
    });
}

} // namespace

Expected<Plan> planToolkitSwitch(const Machine& machine, const Toolkit& toolkit, Privilege privilege) {
    if (toolkit.kind != Toolkit::Kind::Nvidia)
        return refuse(
            phrase(Text::tr("%1 is managed by conda or by the distribution, and is not selected this way."),
                   toolkit.root),
            {Text::tr("Activate the environment, or name the toolkit each time."), {action::ChooseToolkit{}}});
    PlanBuilder builder(machine, privilege);
    // An earlier personal choice would outrank this one.
    for (const Toolkit& other : machine.toolkits) {
        const bool wasChosen = machine.block.has(Verb::Set, "CUDA_HOME", other.root) ||
                               (other.isOurs && machine.block.has(Verb::Add, "PATH", other.root / "bin"));
        if (other.root != toolkit.root && wasChosen)
            builder.block().forget(other.root);
    }
    if (toolkit.isOurs || builder.rights().ownFilesOnly() || !builder.rights().needsRoot(toolkit.root / "bin")) {
        TRY(selectForShells(builder, toolkit));
    } else {
        TRY(selectForMachine(builder, toolkit));
        noteOtherCudaHome(builder, toolkit);
    }
    // The scan knows no installation in a toolkit that the user has only now named.
    const bool hasCudnn =
        machine.installationIn(toolkit.libraries) != nullptr || machine.disk.isFile(toolkit.libraries / "libcudnn.so");
    if (!hasCudnn)
        builder.note(phrase(Text::tr("%1 has no cuDNN of its own. Repair can add one afterwards."), toolkit.title()));
    return builder.finish(Action::Switch, toolkit.title());
}

std::vector<const Installation*> copiesOfVersion(const Machine& machine, const Version& version,
                                                 const Toolkit& toolkit) {
    std::vector<const Installation*> copies;
    for (const Installation& copy : machine.installations) {
        const bool hasThatVersion = copy.version && copy.version->startsWith(version.first(3));
        if (hasThatVersion && !isWorse(compare(&copy, {.cudaMajor = toolkit.major()})))
            copies.push_back(&copy);
    }
    return copies;
}

Expected<std::optional<Plan>> planSwitchInPlace(const Machine& machine, const Version& version, const Toolkit& toolkit,
                                                Privilege privilege) {
    const std::vector<const Installation*> copies = copiesOfVersion(machine, version, toolkit);
    const Installation* main = machine.main();
    PlanBuilder builder(machine, privilege);
    if (contains(copies, main) && LoaderModel(machine).folderOf(main->soname(), machine.newTerminal) == main->folder)
        return TRY(builder.finish(Action::Switch, main->title()));
    if (!machine.cudnnGroup || privilege == Privilege::OwnFilesOnly)
        return std::nullopt;

    const Alternatives& state = *machine.cudnnGroup;
    for (const AlternativesGroup::Choice& choice : state.group.choices) {
        for (const Installation* copy : copies) {
            if (!selects(choice, *copy, machine.disk))
                continue;
            if (state.current() != &choice)
                builder.add(SetAlternative{state.group.name, choice.target});
            builder.note(Text::tr(
                "This changes what is built from now on. A program that is built already keeps its own major."));
            return TRY(builder.finish(Action::Switch, copy->title()));
        }
    }
    return std::nullopt;
}

Expected<Plan> planSwitchTo(const Machine& machine, const std::shared_ptr<const Release>& release,
                            const Destination& destination) {
    PlanBuilder builder(machine, destination.privilege());
    const Path libraries = destination.libraries(machine.caller);
    // Whoever asks for a release by name means their terminals to get it too.
    const bool mayGoOnThePath =
        !destination.personal && !machine.isSystemFolder(libraries) && destination.toolkit.kind != Toolkit::Kind::Conda;
    if (mayGoOnThePath && entryAhead(builder, machine.newTerminal, *release, libraries) != nullptr) {
        TRY(builder.exposeInShell(libraries, Rank::First));
        builder.block().runLast();
    }
    TRY(addInstall(builder, release, destination));
    return builder.finish(Action::Switch, release->title());
}

} // namespace core

#include "core/planning/planning.h"

#include "core/loader/loader_model.h"
#include "core/planning/outlook.h"
#include "core/scan/disk_reader.h"
#include "core/startup/block.h"
#include "core/system/files.h"

namespace core {
namespace {

using namespace installer;
using Verb = Block::Setting::Verb;

Expected<> selectForMachine(PlanBuilder& builder, const Toolkit& toolkit) {
    const Machine& machine = builder.machine();
    const FileFacts& link = machine.cudaLinkState;
    if (!link.isLink() && !link.real.empty() && link.real != toolkit.root)
        return refuse(phrase(Text::tr("%1 is a real folder, not a link, so it cannot be switched."), cudaLink),
                      Text::tr("Rename it after its version, such as cuda-12.4, and try again."));
    if (link.real != toolkit.root && machine.cudaGroup) {
        const auto* known = findIf(machine.cudaGroup->group.choices,
                                   [&](const auto& choice) { return realPath(choice.target) == toolkit.root; });
        // NVIDIA's packages give CUDA 12.6 the priority 126.
        const int priority = toolkit.version ? 10 * toolkit.version->major() + toolkit.version->minor() : 1;
        builder.add(known != nullptr
                        ? SetAlternative{"cuda", known->target, {}}
                        : SetAlternative{"cuda", toolkit.root, SetAlternative::Registration{cudaLink, priority, {}}});
    } else if (link.real != toolkit.root) {
        builder.add(PutLink{cudaLink, toolkit.root});
    }
    const Installation* cudnn = machine.installationIn(toolkit.libraries);
    const bool followsLink = anyOf(machine.loader.configured, [&](const SearchFolder& one) {
        return isWithin(one.written, cudaLink) && one.file.native() < ownLoaderEntry.native() &&
               realPath(toolkit.root / Path(one.written).lexically_relative(cudaLink)) == toolkit.libraries;
    });
    if (cudnn != nullptr && !followsLink && LoaderModel(machine).folderOf(cudnn->soname()) != toolkit.libraries)
        return builder.expose(toolkit.libraries, true);
    return {};
}

} // namespace

Expected<Plan> planToolkitSwitch(const Machine& machine, const Toolkit& toolkit, bool userOnly) {
    if (toolkit.kind != Toolkit::Kind::Nvidia)
        return refuse(phrase(Text::tr("%1 is managed by conda or by the distribution, and is not selected this way."),
                             toolkit.root),
                      Text::tr("Activate the environment, or name the toolkit with --cuda."));
    PlanBuilder builder(machine, userOnly);
    // An earlier personal choice would outrank this one.
    for (const Toolkit& other : machine.toolkits)
        if (other.root != toolkit.root &&
            contains(machine.block.settings, Block::Setting{Verb::Set, "CUDA_HOME", other.root}))
            builder.block().forget(other.root);
    if (userOnly || !builder.needsRoot(toolkit.root / "bin")) {
        TRY(requireExpressible(toolkit.root));
        builder.block().put({Verb::Set, "CUDA_HOME", toolkit.root});
        builder.block().put({Verb::Add, "PATH", toolkit.root / "bin"});
        TRY(builder.exposeInShell(toolkit.libraries, true));
        builder.note(Text::tr("This holds for your new terminals only."));
    } else {
        TRY(selectForMachine(builder, toolkit));
        if (const Path named = realPath(valueIn(machine.terminal.environment, "CUDA_HOME"));
            !named.empty() && named != toolkit.root && valueIn(machine.terminal.environment, "CUDA_HOME") != cudaLink &&
            builder.block().settings == machine.block.settings)
            builder.note(
                phrase(Text::tr("Your CUDA_HOME names %1, and builds that read it will go on using that."), named));
    }
    if (machine.installationIn(toolkit.libraries) == nullptr)
        builder.note(phrase(Text::tr("%1 has no cuDNN of its own. Repair can add one afterwards."), toolkit.title()));
    return builder.finish(Action::Switch, toolkit.title());
}

Expected<Plan> planSwitchTo(const Machine& machine, const std::shared_ptr<const Release>& release,
                            const Destination& destination) {
    PlanBuilder builder(machine, destination.personal);
    const Path libraries = destination.libraries(machine.caller);
    // Whoever asks for a release by name means their terminals to get it too.
    if (!destination.personal && !machine.isSystemFolder(libraries) &&
        destination.toolkit.kind != Toolkit::Kind::Conda &&
        entryAhead(builder, machine.newTerminal, *release, libraries) != nullptr) {
        TRY(builder.exposeInShell(libraries, true));
        builder.runBlockLast();
    }
    TRY(addInstall(builder, release, destination));
    return builder.finish(Action::Switch, release->title());
}

Expected<std::optional<Plan>> planCudnnSwitch(const Machine& machine, const Version& version, bool userOnly) {
    const Toolkit toolkit = TRY(requireToolkit(machine));
    const Installation* main = machine.main();
    const Destination destination{toolkit,
                                  userOnly || (main != nullptr && isWithin(main->folder, machine.caller.dataFolder()))};
    const auto isWanted = [&](const Installation& one) {
        return one.version && one.version->startsWith(version.first(3)) && one.isIntact() &&
               (!one.cudaMajor || one.cudaMajor == toolkit.major());
    };
    if (main != nullptr && isWanted(*main) &&
        LoaderModel(machine).folderOf(main->soname(), machine.newTerminal) == main->folder)
        return std::optional(TRY(PlanBuilder(machine, userOnly).finish(Action::Switch, main->title())));

    if (const auto& group = machine.cudnnGroup; group && !userOnly) {
        for (const AlternativesGroup::Choice& choice : group->group.choices) {
            const Installation* copy = findIf(machine.installations, [&](const Installation& one) {
                return isWanted(one) && anyOf(choice.followerTargets, [&](const Path& target) {
                           return realPath(target) == realPath(one.folder / one.soname());
                       });
            });
            if (copy == nullptr)
                continue;
            PlanBuilder builder(machine, userOnly);
            if (group->current() != &choice)
                builder.add(SetAlternative{group->group.name, choice.target, {}});
            builder.note(Text::tr(
                "This changes what is built from now on. A program that is built already keeps its own major."));
            return std::optional(TRY(builder.finish(Action::Switch, copy->title())));
        }
    }
    const Installation* complete =
        findIf(machine.installations, [&](const Installation& one) { return isWanted(one) && one.hasGoodHeaders(); });
    std::optional<Release> release =
        complete != nullptr ? TRY(releaseOf(*complete)) : backedUpRelease(machine, version, toolkit.major());
    if (const Installation* runtime = findIf(machine.installations, isWanted); !release && runtime != nullptr)
        release = TRY(releaseOf(*runtime));
    if (!release)
        return std::nullopt;
    return std::optional(TRY(planSwitchTo(machine, std::make_shared<const Release>(*release), destination)));
}

Expected<Plan> planPrefix(const Machine& machine) {
    const Installation* main = machine.main();
    if (main == nullptr || !main->isIntact() || !main->hasGoodHeaders())
        return refuse(Text::tr("There is no whole cuDNN with headers to make a prefix from."),
                      Text::tr("Run \"cudnn-setup check\" to see why."));
    const Path root = machine.caller.linkPrefix();
    // Links go to the names that survive an upgrade, and not to the fully named files.
    std::map<Path, Path> links{{root / "lib64", "lib"}};
    for (const auto& [stem, realFile] : main->realFiles) {
        const std::string soname = LibraryName{stem}.soname(main->major);
        links[root / "lib" / soname] = main->folder / soname;
        links[root / "lib" / (stem + ".so")] = soname;
    }
    for (const FileFacts& file : machine.folderAt(main->folder)->staticLibraries)
        links[root / "lib" / file.fileName()] = file.path;
    for (const FileFacts& header : main->headers.files)
        links[root / "include" / header.fileName()] = header.path;

    PlanBuilder builder(machine, true);
    for (const auto& [link, target] : links)
        if (currentFactsOf(link).target != target)
            builder.add(PutLink{link, target});
    for (const char* folder : {"lib", "include"})
        for (const Path& old : listFolder(root / folder))
            if (isLink(old) && !links.contains(old))
                builder.add(Retire{old});
    return builder.finish(Action::Prefix, main->title());
}

} // namespace core

#include "app/cli/commands.h"

#include "core/faults/content_cure.h"
#include "core/planning/outlook.h"
#include "core/planning/serving.h"

namespace cli {
namespace {

using namespace core;

Expected<std::optional<Release>> releaseAskedFor(const Options& options, const Toolkit& toolkit, const Need* need,
                                                 const Machine& machine, Console& console) {
    const auto version = Version::parse(options.operand());
    if (options.operands.empty() || (options.operands.size() == 1 && version && realPath(options.operand()).empty())) {
        if (!options.sha256.empty())
            return refuse(Text::tr("--sha256 is for a local file."),
                          Text::tr("A download is checked against its published hash."));
        return obtainRelease(version || need == nullptr ? version : Version{need->major}, toolkit, machine, options,
                             console);
    }

    return std::optional(TRY(readRelease({options.operands.begin(), options.operands.end()},
                                         {options.withStatic, toolkit.major(), options.sha256}, console.monitor())));
}

/// The one that `uninstall` means: the selected toolkit's, else a personal one, else the only one.
Expected<Installation> toUninstall(const Machine& machine, const Options& options) {
    const auto version = Version::parse(options.operand());
    std::vector<const Installation*> own = ownInstallations(machine);
    std::erase_if(own, [&](const Installation* one) {
        const bool inToolkit = machine.selected() != nullptr && one->folder == machine.selected()->libraries;
        return (!options.operands.empty() &&
                !(version && one->version && one->version->startsWith(version->first(3)))) ||
               (options.user ? !machine.isPersonal(*one) : !options.cuda.empty() && !inToolkit);
    });
    if (own.empty())
        return refuse(Text::tr("cuDNN Setup has installed no such cuDNN here, and removes only what it installed."),
                      Text::tr("\"cudnn-setup list\" shows who owns each copy."));
    const auto rank = [&](const Installation* one) {
        return std::tuple(machine.selected() != nullptr && one->folder == machine.selected()->libraries,
                          one == machine.main(), machine.isPersonal(*one));
    };
    std::stable_sort(own.begin(), own.end(), [&](auto* a, auto* b) { return rank(a) > rank(b); });
    if (own.size() > 1 && rank(own[0]) == rank(own[1]))
        return refuse(phrase(Text::tr("Both %1 in %2 and %3 in %4 were installed by cuDNN Setup."), own[0]->title(),
                             own[0]->folder, own[1]->title(), own[1]->folder),
                      Text::tr("Name the version, or the toolkit with --cuda."));
    return *own.front();
}

} // namespace

Expected<Exit> install(const Options& options, Console& console) {
    const Machine machine = TRY(scanBeforeChanging(options, console));
    const Program* program = machine.asked();
    // Of several frameworks, the one that has nothing to get is meant.
    const Need* need = program != nullptr ? findIf(program->needs, [](const Need& one) { return !one.best; }) : nullptr;
    need = need == nullptr && program != nullptr && !program->needs.empty() ? program->needs.data() : need;
    const Destination destination{TRY(toolkitFor({.cudaMajor = need != nullptr ? need->cudaMajor : std::nullopt,
                                                  .program = program != nullptr ? program->location() : Path()},
                                                 machine)),
                                  options.user};
    std::optional<Release> found = TRY(releaseAskedFor(options, destination.toolkit, need, machine, console));
    if (!found)
        return Exit::Done;
    const auto release = std::make_shared<const Release>(*std::move(found));
    const Plan plan = TRY(program != nullptr ? planInstallFor(machine, release, *program, options.user)
                                             : planInstall(machine, release, destination));
    const Path libraries = program != nullptr ? privateCopyLibraries(*release, *program, machine.caller, options.user)
                                              : destination.libraries(machine.caller);
    console.json["version"] = release->version.toString();
    console.json["path"] = toText(libraries);
    const bool changed = TRY(showAndApply(plan, options, console));
    if (changed || plan.isEmpty())
        console.print(phrase(changed ? Text::tr("Installed %1 in %2.") : Text::tr("%1 is already installed in %2."),
                             release->title(), libraries),
                      Tone::Strong);
    if (options.dryRun)
        return program == nullptr && willLeaveErrors(machine, *release, destination) ? Exit::ErrorsRemain : Exit::Done;

    GpuRequest request;
    request.gpu = options.gpu;
    const Aftercheck after =
        TRY(program != nullptr ? verifyProgram(plan, options.scanOptions(), request, console.monitor())
                               : verifyInstall(plan, *release, destination, request, console.monitor()));
    console.json["verify"] = after.run->toJson();
    showVerdict(*after.run, console);
    Findings findings = after.findings;
    std::erase_if(findings,
                  [](const Finding& one) { return one.severity == Severity::Info || one.is(kinds::driverMissing); });
    showFindings(findings, console);
    if (!after.passed() && changed)
        console.tell(phrase(Text::tr("The files are in place, but cuDNN does not work yet. Run \"cudnn-setup repair\", "
                                     "or revert with \"cudnn-setup undo %1\"."),
                            plan.id()),
                     Tone::Bad);
    return after.passed() ? Exit::Done : Exit::ErrorsRemain;
}

Expected<Exit> uninstall(const Options& options, Console& console) {
    const Machine machine = TRY(scanBeforeChanging(options, console));
    const Installation installation = TRY(toUninstall(machine, options));
    if (TRY(showAndApply(TRY(planUninstall(machine, installation, options.user)), options, console)))
        console.print(phrase(Text::tr("Uninstalled %1 from %2."), installation.title(), installation.folder),
                      Tone::Strong);
    return Exit::Done;
}

} // namespace cli

#include "core/planning/regressions.h"

#include "core/cudnn/parts.h"
#include "core/faults/cudnn_checks.h"
#include "core/loader/predictor.h"
#include "core/planning/for_program.h"

namespace core {
namespace {

using namespace installer;

void overlayName(Overlay& overlay, const Step& step, const Plan& plan) {
    const Path path = pathOf(step);
    const std::optional<LibraryName> name = LibraryName::parse(path.filename().native());
    if (!name || std::holds_alternative<SetMode>(step))
        return;
    if (std::holds_alternative<Retire>(step)) {
        overlay.names[path] = std::nullopt;
        return;
    }
    for (const std::shared_ptr<const Release>& release : plan.releases)
        if (release->version.major() == name->major())
            overlay.names.try_emplace(path, ResolvedLibrary{name->stem, path, release->version, release->cudaMajor});
}

/// The toolkit that a step makes /usr/local/cuda lead to; null if it does not.
const Toolkit* toolkitSelectedBy(const Step& step, const Machine& machine) {
    if (const auto* choice = std::get_if<SetAlternative>(&step))
        return machine.toolkitAt(machine.disk.real(choice->target));
    if (const auto* link = std::get_if<PutLink>(&step); link != nullptr && link->path == cudaLink)
        return machine.toolkitAt(link->target);
    return nullptr;
}

Overlay overlayOf(const Plan& plan, const Machine& machine) {
    Overlay overlay;
    for (const Step& step : plan.steps()) {
        overlayName(overlay, step, plan);
        overlay.refreshesCache = overlay.refreshesCache || std::holds_alternative<RefreshCache>(step);
        if (const auto* entry = std::get_if<SetLoaderEntry>(&step))
            append(overlay.cachedFirst, entry->folders);
        if (const Toolkit* toolkit = toolkitSelectedBy(step, machine))
            overlay.cachedFirst.push_back(toolkit->libraries);
    }
    return overlay;
}

} // namespace

std::vector<Regression> regressionsOf(const Plan& plan, const std::vector<Path>& libraryPath, const Machine& machine) {
    const Predictor now(machine);
    const Predictor after(machine, overlayOf(plan, machine));
    std::vector<Regression> regressions;
    for (const Program& program : machine.programs) {
        const auto curesIt = [&](const Step& step) {
            const auto* run = std::get_if<RunManager>(&step);
            return program.isPython() && (isWithin(pathOf(step), program.ownSite()) ||
                                          (run != nullptr && isWithin(program.ownSite(), run->environment)));
        };
        if (std::ranges::any_of(plan.user.steps, curesIt))
            continue;
        for (const Need& need : program.needs) {
            const auto faultAfter = [&](const Program& as) {
                return faultOf(after.predict(as, need, libraryPath), need, as, machine);
            };
            const std::optional<ProgramFault> fault = faultAfter(program);
            if (!fault || faultOf(now.predict(program, need, machine.newTerminal.folders()), need, program, machine))
                continue;
            Regression& regression = regressions.emplace_back(
                Regression{.kind = fault->kind,
                           .text = phrase(Text::tr("This would break something that works now: %1"), fault->summary),
                           .program = program.location()});
            if (!program.isPython() || !need.best || !requireWritable(program, machine))
                continue;
            Program guarded = program;
            guarded.preloads = need.companions;
            append(guarded.preloads, filesOf(*need.best));
            if (!faultAfter(guarded))
                regression.protection = preloadEdit(machine.disk, program, withSizes(machine.disk, guarded.preloads));
        }
    }
    return regressions;
}

} // namespace core

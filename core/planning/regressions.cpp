#include "core/planning/regressions.h"

#include "core/cudnn/parts.h"
#include "core/diagnosis/programs/cudnn_checks.h"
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

bool isCuredBy(const Plan& plan, const Program& program) {
    return program.isPython() && std::ranges::any_of(plan.user.steps, [&](const Step& step) {
               const auto* run = std::get_if<RunManager>(&step);
               if (run != nullptr)
                   return run->environment == program.prefix || run->site == program.ownSite();
               return isWithin(pathOf(step), program.ownSite());
           });
}

/// The machine before and after a plan, as a new terminal starts its programs.
class Comparison {
public:
    Comparison(const Plan& plan, const std::vector<Path>& libraryPath, const Machine& machine)
        : m_machine(machine), m_libraryPath(libraryPath), m_now(machine), m_after(machine, overlayOf(plan, machine)) {}

    std::vector<Regression> regressionsIn(const Program& program) const {
        std::vector<Regression> regressions;
        std::vector<const Need*> broken;
        for (const Need& need : program.needs) {
            const std::optional<ProgramFault> fault = newFault(need, program, program);
            if (!fault)
                continue;
            broken.push_back(&need);
            regressions.push_back(
                {.kind = fault->kind,
                 .text = phrase(Text::tr("This would break something that works now: %1"), fault->summary),
                 .program = program.location()});
        }
        const std::optional<EditText> protection = broken.empty() ? std::nullopt : protectionOf(program, broken);
        for (Regression& regression : regressions)
            regression.protection = protection;
        return regressions;
    }

private:
    /// What a need that works today would meet afterwards, if its program were then as `later`.
    std::optional<ProgramFault> newFault(const Need& need, const Program& program, const Program& later) const {
        std::optional<ProgramFault> fault =
            faultOf(m_after.predict(later, need, m_libraryPath), need, later, m_machine);
        if (!fault || faultOf(m_now.predict(program, need, m_machine.newTerminal.folders()), need, program, m_machine))
            return std::nullopt;
        return fault;
    }

    /// An environment has one .pth file. It must go on loading what it does, and keep all its frameworks working.
    std::optional<EditText> protectionOf(const Program& program, const std::vector<const Need*>& broken) const {
        if (!program.isPython() || !requireWritable(program, m_machine))
            return std::nullopt;
        Program guarded = program;
        for (const Need* need : broken) {
            if (!need->best)
                return std::nullopt;
            for (const std::vector<Path>& files : {need->companions, filesOf(*need->best)})
                for (const Path& file : files)
                    appendOnce(guarded.preloads, file);
        }
        if (std::ranges::any_of(program.needs,
                                [&](const Need& need) { return newFault(need, program, guarded).has_value(); }))
            return std::nullopt;
        return preloadEdit(m_machine.disk, program, withSizes(m_machine.disk, guarded.preloads));
    }

    const Machine& m_machine;
    const std::vector<Path>& m_libraryPath;
    Predictor m_now, m_after;
};

} // namespace

std::vector<Regression> regressionsOf(const Plan& plan, const std::vector<Path>& libraryPath, const Machine& machine) {
    const Comparison comparison(plan, libraryPath, machine);
    std::vector<Regression> regressions;
    for (const Program& program : machine.programs)
        if (!isCuredBy(plan, program))
            append(regressions, comparison.regressionsIn(program));
    return regressions;
}

} // namespace core

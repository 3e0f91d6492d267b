#include "core/planning/regressions.h"

#include "core/base/background.h"
#include "core/cudnn/parts.h"
#include "core/diagnosis/programs/needs.h"
#include "core/loader/predictor.h"
#include "core/planning/for_program.h"

#include <span>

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
        Findings faults;
        std::vector<const Need*> affected;
        for (const Need& need : program.needs) {
            if (const std::optional<Finding> fault = newFault(need, program, program)) {
                affected.push_back(&need);
                faults.push_back(*fault);
            }
        }
        const std::optional<EditText> protection = faults.empty() ? std::nullopt : protectionOf(program, affected);
        std::vector<Regression> regressions;
        for (const Finding& fault : faults) {
            // What would go on working is protected if it can be, but is no reason to refuse.
            if (!fault.isError() && !protection)
                continue;
            const QString pattern = fault.isError() ? Text::tr("This would break something that works now: %1")
                                                    : Text::tr("This would change something that works now: %1");
            regressions.push_back({.kind = fault.kind,
                                   .text = phrase(pattern, fault.summary),
                                   .program = program.location(),
                                   .protection = protection});
        }
        return regressions;
    }

private:
    /// What a need would meet afterwards that is worse than today, if its program were then as `later`.
    std::optional<Finding> newFault(const Need& need, const Program& program, const Program& later) const {
        const Findings after = faultsOf({need, m_after.predict(later, need, m_libraryPath), later, m_machine});
        if (after.empty() || after.front().severity == Severity::Info)
            return std::nullopt;
        const Findings now =
            faultsOf({need, m_now.predict(program, need, m_machine.newTerminal.folders()), program, m_machine});
        if (!now.empty() && now.front().severity >= after.front().severity)
            return std::nullopt;
        return after.front();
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
    const auto regressionsIn = [&](std::span<const Program> programs) {
        const Comparison comparison(plan, libraryPath, machine);
        std::vector<Regression> regressions;
        for (const Program& program : programs)
            if (!isCuredBy(plan, program))
                append(regressions, comparison.regressionsIn(program));
        return regressions;
    };
    // There may be hundreds, and all that they share is only read.
    const std::span<const Program> programs(machine.programs);
    auto secondHalf = inBackground([&] { return regressionsIn(programs.subspan(programs.size() / 2)); });
    std::vector<Regression> regressions = regressionsIn(programs.first(programs.size() / 2));
    append(regressions, secondHalf.get());
    return regressions;
}

} // namespace core

// Will each environment and program get all that it needs to use the GPU?

#include "core/diagnosis/programs/needs.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/parts.h"
#include "core/diagnosis/diagnosis.h"
#include "core/diagnosis/programs/extension_build.h"
#include "core/diagnosis/programs/program_cure.h"
#include "core/diagnosis/programs/wheel_conflicts.h"
#include "core/diagnosis/search_path/search_order.h"
#include "core/diagnosis/system/main_copy.h"

namespace core {
namespace {

/// Asks each rule once about one run, after the rules that can hide it.
class RunDiagnosis {
public:
    explicit RunDiagnosis(const Run& run) : m_run(run) {}

    Findings ask(Rule::Scope scope) {
        static const std::vector<const Rule*> rules = allRules();
        Findings found;
        for (const Rule* rule : rules)
            if (rule->scope == scope)
                append(found, answerOf(*rule).findings);
        return found;
    }

private:
    struct Answer {
        Findings findings;
        bool hidesOthers = false;
    };

    const Answer& answerOf(const Rule& rule) {
        if (const auto known = m_answers.find(&rule); known != m_answers.end())
            return known->second;
        Answer answer;
        answer.hidesOthers =
            std::ranges::any_of(rule.hiddenBy, [&](const Rule* cause) { return answerOf(*cause).hidesOthers; });
        if (!answer.hidesOthers) {
            answer.findings = std::get<Rule::RunCheck>(rule.check)(m_run);
            answer.hidesOthers = !answer.findings.empty();
        }
        return m_answers[&rule] = answer;
    }

    const Run& m_run;
    std::map<const Rule*, Answer> m_answers;
};

Findings worstFirst(Findings findings) {
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return findings;
}

/// Whether mending the machine's own cuDNN could cure such a fault.
bool isOfMachinesKind(const Finding& fault) {
    if (fault.is(kinds::fileDamaged))
        return isCudnnName(fault.paths.front().filename().native());
    const std::array others{&kinds::frameworkBuild,     &kinds::wheelMissing, &kinds::wheelLeak,
                            &kinds::dependencyMismatch, &kinds::systemTooOld, &kinds::loadFailed};
    return !contains(others, fault.kind);
}

bool isMachinesFault(const Finding& fault, const Run& run, const Findings& ofMachine) {
    const auto& [need, prediction, program, machine] = run;
    const Installation* main = machine.main();
    if (!fault.isError() || main == nullptr || !hasErrors(ofMachine) || !isOfMachinesKind(fault))
        return false;
    // An environment that lacks more than the machine's cure brings is better off with wheels of its own.
    if (program.isPython() && !need.atItsBest.missing().empty())
        return false;
    const bool staysForAnotherCuda = program.isPython() && !mainIsForAnotherCuda(machine) &&
                                     compare(main->build(), {.cudaMajor = need.cudaMajor}) == Standing::OtherCuda;
    const bool mainWouldDo = main->major == need.major && !staysForAnotherCuda &&
                             compare(main->build(), {.version = need.least}) != Standing::Older;
    const auto isItsBest = [&](const Installation& copy) {
        return copy.folder == run.need.best->folder && copy.owner.environment.empty();
    };
    const bool hasItsOwn = need.best && !std::ranges::any_of(machine.installations, isItsBest);
    const ResolvedLibrary* got = prediction.copy();
    const bool getsAnEnvironments = got != nullptr && !got->owner.environment.empty();
    return mainWouldDo && !hasItsOwn && !getsAnEnvironments;
}

/// One entry of LD_LIBRARY_PATH that gives an environment several wrong libraries is one cause, and so one error.
void addOrMerge(const Finding& finding, const Need& need, Findings& findings) {
    Finding* same = findIf(findings, [&](const Finding& known) {
        return known.culprit == finding.culprit && known.severity == finding.severity;
    });
    if (same == nullptr || !contains(need.libraryPath, finding.culprit)) {
        findings.push_back(finding);
        return;
    }
    same->summary += " " + finding.summary;
    same->subject += finding.subject;
    same->subject.removeDuplicates();
    for (const Path& path : finding.paths)
        appendOnce(same->paths, path);
    append(same->remedies, finding.remedies);
    if (same->advice.text != finding.advice.text) {
        same->advice.text += " " + finding.advice.text;
        append(same->advice.actions, finding.advice.actions);
    }
}

Findings curedFaultsOf(const Run& run, const Findings& ofMachine) {
    if (awaitsAnotherBuild(run.need, run.program, run.machine))
        return {};
    const bool commandUsedAnother = run.need.wasNotImported && std::ranges::any_of(run.program.needs, askedForCuda);
    const bool mayBeUnused = !run.program.isInFocus() || run.need.isBystander || commandUsedAnother;
    Findings faults = faultsInTerminal(run.need, run.program, run.machine);
    std::erase_if(
        faults, [&](const Finding& fault) { return !run.need.isBystander && isMachinesFault(fault, run, ofMachine); });
    for (Finding& fault : faults) {
        if (mayBeUnused)
            fault.severity = std::min(fault.severity, Severity::Warning);
        if (fault.advice.isEmpty())
            addCure(fault, run);
    }
    return faults;
}

Findings checkPrograms(const Machine& machine, const Causes& ofMachine) {
    Findings findings;
    for (const Program& program : machine.programs)
        if (isJudged(program, machine))
            for (const Finding& finding : findingsOfNeeds(program, machine, ofMachine.findings))
                if (!isSymptomOfConflict(finding, program, machine))
                    findings.push_back(finding);
    return findings;
}

const Rule programs{checkPrograms, Rule::Scope::Program};

} // namespace

QString Run::who() const {
    //: A framework in an environment, such as "PyTorch 2.9 in ~/venv".
    return program.isPython() ? phrase(Text::tr("%1 in %2"), need.title, machine.caller.shortened(program.prefix))
                              : need.title;
}

Finding Run::fault(const FaultKind& kind, const QString& summary, std::vector<Path> paths) const {
    return {.kind = &kind,
            .summary = summary,
            .paths = std::move(paths),
            .program = program.location(),
            .subject = {need.title}};
}

Finding Run::faultOf(const LoadedLibrary& library, const FaultKind& kind, const QString& summary) const {
    Finding finding = fault(kind, summary, {library.file, library.file.parent_path()});
    finding.subject << toText(library.name);
    finding.culprit = library.file.parent_path();
    return finding;
}

Findings faultsOf(const Run& run) {
    return worstFirst(RunDiagnosis(run).ask(Rule::Scope::EveryRun));
}

std::optional<Finding> errorOf(const Run& run) {
    const Findings faults = faultsOf(run);
    return hasErrors(faults) ? std::optional(faults.front()) : std::nullopt;
}

Findings faultsInTerminal(const Need& need, const Program& program, const Machine& machine) {
    const Run run{need, need.inTerminal, program, machine};
    RunDiagnosis diagnosis(run);
    Findings faults = diagnosis.ask(Rule::Scope::EveryRun);
    if (!hasErrors(faults) && !need.isBystander)
        append(faults, diagnosis.ask(Rule::Scope::WorkingRun));
    return worstFirst(faults);
}

Findings findingsOfNeeds(const Program& program, const Machine& machine, const Findings& ofMachine) {
    Findings findings;
    std::set<QString> keys; // Several processes of a traced command may have the same fault.
    for (const Need& need : program.needs)
        for (const Finding& fault : curedFaultsOf({need, need.inTerminal, program, machine}, ofMachine))
            if (keys.insert(fault.key()).second)
                addOrMerge(fault, need, findings);
    for (Finding& finding : findings) {
        const auto bringsTheCulprit = [&](const SearchFolder& entry) { return entry.real == finding.culprit; };
        const SearchFolder* entry = findIf(machine.judged.libraryPath, bringsTheCulprit);
        if (entry != nullptr && !finding.culprit.empty())
            finding.summary += " " + originOf(*entry, machine.caller);
        finding.paths.push_back(program.location());
    }
    return findings;
}

bool sharesMachinesFault(const Program& program, const Machine& machine, const Findings& ofMachine) {
    return hasErrors(ofMachine) && std::ranges::any_of(program.needs, [&](const Need& need) {
               const Run run{need, need.inTerminal, program, machine};
               return std::ranges::any_of(faultsOf(run),
                                          [&](const Finding& fault) { return isMachinesFault(fault, run, ofMachine); });
           });
}

bool isJudged(const Program& program, const Machine& machine) {
    return program.isInFocus() || !machine.hasSubject();
}

QString titleOf(const ResolvedLibrary& library) {
    return library.version ? phrase("cuDNN %1", *library.version) : "cuDNN";
}

const Family programFamily{{}, {&programs}};

} // namespace core

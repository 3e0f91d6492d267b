#include "core/diagnosis/diagnosis.h"

#include "core/cudnn/jetpack.h"
#include "core/cudnn/other_machine.h"
#include "core/diagnosis/compiler/build.h"
#include "core/diagnosis/programs/needs.h"

namespace core {
namespace {

/// Among findings of one severity, this is the order in which they are shown.
constexpr std::array families{&journalFamily,     &alternativesFamily,  &presenceFamily,      &contentFamily,
                              &headerFamily,      &linkFamily,          &permissionFamily,    &startupFamily,
                              &shellResultFamily, &stubsFamily,         &searchFamily,        &dependencyFamily,
                              &layoutFamily,      &subjectFamily,       &programFamily,       &buildFamily,
                              &extensionFamily,   &wheelConflictFamily, &cudnnPresenceFamily, &cudnnFilesFamily,
                              &cudaLibraryFamily, &symbolFamily,        &startingFamily,      &driverFamily,
                              &compilerFamily,    &buildPathFamily,     &xlaFamily,           &unjudgedFamily};

/// Runs each rule once, after the rules that can hide it.
class Diagnosis {
public:
    Diagnosis(const Machine& machine, const std::vector<const Rule*>& rules) : m_machine(machine), m_rules(rules) {}

    /// Returns what the rules of that scope found.
    Findings run(Rule::Scope scope, const Findings& commonCauses = {}) {
        Findings found;
        for (const Rule* rule : m_rules)
            if (rule->scope == scope)
                append(found, findingsOf(*rule, {commonCauses}));
        return found;
    }

    Findings all() {
        Findings found;
        for (const Rule* rule : m_rules)
            append(found, m_found[rule]);
        return found;
    }

private:
    const Findings& findingsOf(const Rule& rule, Causes causes) {
        if (!m_found.contains(&rule)) {
            for (const Rule* cause : rule.hiddenBy)
                append(causes.findings, findingsOf(*cause, {}));
            m_found[&rule] = std::get<Rule::MachineCheck>(rule.check)(m_machine, causes);
        }
        return m_found.at(&rule);
    }

    const Machine& m_machine;
    const std::vector<const Rule*>& m_rules;
    std::map<const Rule*, Findings> m_found;
};

void leaveDownloadsToJetPack(Findings& findings, const JetPack& jetPack) {
    for (Finding& finding : findings) {
        const remedy::Restore* needed = finding.neededRelease();
        if (needed == nullptr)
            continue;
        const bool isOfItsCudnn =
            !needed->version || jetPack.cudnn.count() == 0 || needed->version->major() == jetPack.cudnn.major();
        finding.advice = isOfItsCudnn ? adviseJetPacksCudnn(jetPack)
                                      : phrase(Text::tr("%1 has only cuDNN %2. Use a build of your program for it."),
                                               jetPack.title(), jetPack.cudnn.major());
        finding.remedies.clear();
    }
}

/// An environment's own library of the wrong release is wrong whatever a terminal sets, and so is its cure right.
bool isOfOwnLibrary(const Finding& finding) {
    const bool isOfARelease =
        finding.is(kinds::tooOld) || finding.is(kinds::dependencyMismatch) || finding.is(kinds::symbolMissing);
    const auto isInside = [&](const Path& path) { return path != finding.program && isWithin(path, finding.program); };
    return isOfARelease && !finding.program.empty() && std::ranges::any_of(finding.paths, isInside);
}

/// What a terminal's LD_LIBRARY_PATH may well cure is no fault while that is unknown. The shell is then `unjudged`.
void holdInDoubt(Findings& findings) {
    for (Finding& finding : findings) {
        if (finding.kind->dependsOnPath && finding.severity != Severity::Info && !isOfOwnLibrary(finding)) {
            finding.severity = Severity::Info;
            //: %1 is the description of a fault.
            finding.summary = phrase(Text::tr("Unless your terminal sets LD_LIBRARY_PATH: %1"), finding.summary);
            finding.advice = Text::tr("That can be told once your shell finishes starting.");
            finding.remedies.clear();
        }
    }
}

/// A build uses the machine's headers and links, whatever project it is made in, unless it is of an extension. Of a
/// command that failed with no use of CUDA and outside any project, nothing is known.
bool mayMeetMachinesFaults(const Program& focus, const Machine& machine, const Findings& ofMachine) {
    const bool hasFailed = machine.trace && machine.trace->ending == Trace::Ending::Failed;
    const bool isPlainBuild = machine.failedBuild && (buildInQuestion(machine).environment == nullptr ||
                                                      buildShows({BuildSign::Other}, machine));
    return (hasFailed && (isPlainBuild || focus.needs.empty())) || sharesMachinesFault(focus, machine, ofMachine);
}

/// Whether the program has an error of its own about the copy that a finding of the machine's is about.
bool isToldOfProgram(const Finding& ofMachine, const Findings& findings, const Machine& machine) {
    return std::ranges::any_of(findings, [&](const Finding& own) {
        if (!own.isError() || own.culprit.empty())
            return false;
        const bool isMainCopy = machine.main() != nullptr && machine.main()->folder == own.culprit;
        return isMainCopy ||
               std::ranges::any_of(ofMachine.paths, [&](const Path& path) { return isWithin(path, own.culprit); });
    });
}

/// Someone who names one program is not told of faults that do not reach it. Someone who only works in one hears of
/// the machine's errors in passing, but never that it lacks what their program brings.
void setAside(Findings& findings, Program::Focus focus, const Machine& machine) {
    const auto isAside = [](const Finding& one) { return one.program.empty() && !one.kind->reachesEveryProgram; };
    std::erase_if(findings, [&, all = findings](const Finding& one) {
        const bool isAbsence = one.is(kinds::notInstalled) || one.is(kinds::toolkitWithoutCudnn);
        const bool isOfInterest = focus == Program::Focus::Found && one.isError() && !isAbsence;
        return isAside(one) && (!isOfInterest || isToldOfProgram(one, all, machine));
    });
    for (Finding& finding : findings) {
        if (isAside(finding)) {
            finding.severity = Severity::Info;
            finding.advice =
                adviseWorkflow({WorkflowName::CheckMachine}, Text::tr("That does not reach this environment."));
            finding.remedies.clear();
        }
    }
}

} // namespace

bool Causes::has(const FaultKind& kind) const {
    return std::ranges::any_of(findings, [&](const Finding& finding) { return finding.is(kind); });
}

bool Causes::expose(const Path& folder) const {
    return std::ranges::any_of(findings, [&](const Finding& finding) { return contains(finding.exposes, folder); });
}

Findings diagnose(const Machine& machine, const std::vector<const Rule*>& rules) {
    Diagnosis diagnosis(machine, rules);
    diagnosis.run(Rule::Scope::Always);
    Findings ofMachine;
    if (machine.ledgers.interrupted().empty()) {
        ofMachine = diagnosis.run(Rule::Scope::Machine);
        if (!hasErrors(ofMachine))
            append(ofMachine, diagnosis.run(Rule::Scope::LastResort));
        diagnosis.run(Rule::Scope::Program, ofMachine);
    }
    Findings findings = diagnosis.all();
    if (machine.platform.hasNoDownloads())
        leaveDownloadsToJetPack(findings, *machine.platform.jetPack);
    if (machine.isPathUnknown())
        holdInDoubt(findings);
    if (const Program* focus = machine.focus(); focus != nullptr && !mayMeetMachinesFaults(*focus, machine, ofMachine))
        setAside(findings, machine.trace ? Program::Focus::Found : focus->focus, machine);
    if (!machine.unreadFocus.empty() || !machine.subjectWithoutEnvironment().empty())
        setAside(findings, Program::Focus::Named, machine);
    for (Finding& finding : findings)
        for (UserAction& action : finding.advice.actions)
            if (auto* workflow = std::get_if<action::StartWorkflow>(&action))
                carryOver(machine.driver.named, *workflow);
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Finding& one) { return std::pair(one.severity, !one.headline.isEmpty()); });
    return findings;
}

Findings diagnose(const Machine& machine) {
    return diagnose(machine, allRules());
}

std::vector<const Rule*> allRules() {
    std::vector<const Rule*> rules;
    for (const Family* family : families)
        append(rules, family->rules);
    return rules;
}

std::vector<const FaultKind*> allFaultKinds() {
    std::vector<const FaultKind*> all;
    for (const Family* family : families)
        append(all, family->kinds);
    return all;
}

} // namespace core

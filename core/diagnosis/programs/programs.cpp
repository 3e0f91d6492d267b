// Will each environment and program get all that it needs to use the GPU?

#include "core/diagnosis/programs/programs.h"

#include "core/diagnosis/programs/cuda_checks.h"
#include "core/diagnosis/programs/frameworks.h"
#include "core/diagnosis/programs/package_request.h"
#include "core/diagnosis/programs/program_cure.h"
#include "core/diagnosis/search_path/search_order.h"

namespace core {

namespace kinds {
const FaultKind wrongMajor{
    .code = "wrong-major",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The program needs another major version of cuDNN than is installed."),
    .effect = QT_TRANSLATE_NOOP("Text", "It stops at \"cannot open shared object file\", or quietly runs on the CPU."),
    .dependsOnPath = true};
const FaultKind tooOld{
    .code = "too-old",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The program was built for a newer cuDNN than it gets."),
    .effect = QT_TRANSLATE_NOOP("Text", "It reports a cuDNN version mismatch, and stops or runs on the CPU."),
    .dependsOnPath = true};
const FaultKind wheelMissing{
    .code = "wheel-missing",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The framework's cuDNN wheel is missing or misplaced."),
    .effect = QT_TRANSLATE_NOOP("Text", "It stops at \"cannot open shared object file\", or quietly runs on the CPU.")};
const FaultKind wheelLeak{
    .code = "wheel-leak",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The cuDNN wheel picks up a part from the system's copy."),
    .effect = QT_TRANSLATE_NOOP("Text", "Programs stop with \"undefined symbol\" or a sub-library version mismatch."),
    .dependsOnPath = true};
const FaultKind dependencyMismatch{
    .code = "dependency-mismatch",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "A library of CUDA's is of a release that its users cannot work with."),
    .effect = QT_TRANSLATE_NOOP("Text", "It stops at \"undefined symbol\", or quietly runs on the CPU."),
    .dependsOnPath = true};
const FaultKind symbolMissing{
    .code = "symbol-missing",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The program calls a function that this cuDNN lacks."),
    .effect = QT_TRANSLATE_NOOP("Text", "It stops at \"undefined symbol\", or quietly runs on the CPU."),
    .dependsOnPath = true};
const FaultKind systemTooOld{.code = "system-too-old",
                             .stage = Stage::Programs,
                             .meaning = QT_TRANSLATE_NOOP("Text", "A library needs a newer glibc or libstdc++."),
                             .effect = QT_TRANSLATE_NOOP("Text", "It stops with \"version GLIBC… not found\".")};
const FaultKind wheelConflict{
    .code = "wheel-conflict",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "Two packages own the same files."),
    .effect = QT_TRANSLATE_NOOP("Text", "Installing one overwrites the other, and removing one breaks the other.")};
const FaultKind frameworkBuild{
    .code = "framework-build",
    .stage = Stage::Programs,
    .meaning =
        QT_TRANSLATE_NOOP("Text", "The framework is built for the CPU, or for a CUDA or GPU that cannot work here."),
    .effect = QT_TRANSLATE_NOOP("Text", "It does not use the GPU.")};
} // namespace kinds

namespace {

Severity severityFor(const Program& program) {
    return program.isInFocus() ? Severity::Error : Severity::Warning;
}

Finding findingOf(const ProgramFault& fault, Severity severity, const Program& program) {
    Finding finding{.kind = fault.kind,
                    .severity = severity,
                    .summary = fault.summary,
                    .paths = fault.paths,
                    .program = program.location()};
    finding.paths.push_back(program.location());
    return finding;
}

/// Whichever of two frameworks is imported second gets the first one's libcudnn, with parts of its own copy.
std::optional<ProgramFault> faultInCompany(const Need& need, const Program& program, const Machine& machine) {
    const ResolvedLibrary* own = need.inTerminal.copy();
    for (const Need& other : program.needs) {
        const ResolvedLibrary* theirs = other.inTerminal.copy();
        const bool sharesProcess = other.libraryPath == need.libraryPath && other.observed == need.observed;
        const bool areRivals = sharesProcess && own != nullptr && theirs != nullptr && !other.isBystander &&
                               other.major == need.major && !isSameBuild(*own, *theirs);
        const bool isBorrower =
            areRivals && (!isWithin(own->file, program.prefix) || isWithin(theirs->file, program.prefix));
        if (program.isPython() && isBorrower && !faultOf(other.inTerminal, other, program, machine))
            //: %1 and %4 are frameworks, %2 and %5 releases, and %3 and %6 their folders.
            return ProgramFault{
                &kinds::mixedVersions,
                phrase(Text::tr("%1 gets %2 from %3, and %4 gets %5 from %6. One process cannot hold both."),
                       titleOf(need, program, machine), titleOf(*own), own->folder(), other.title, titleOf(*theirs),
                       theirs->folder()),
                {theirs->folder(), own->folder()}};
    }
    return std::nullopt;
}

class NeedCheck {
public:
    NeedCheck(const Need& need, const Program& program, const Machine& machine)
        : m_need(need), m_program(program), m_machine(machine) {}

    Findings run(const Causes& ofMachine) const {
        if (m_need.isBystander)
            return checkBystander();
        if (const auto fault = faultOfBuild(m_need, m_program, m_machine))
            return ofWrongBuild(*fault);
        if (sharesMachinesFault(m_need, m_program, m_machine, ofMachine.findings))
            return {};
        if (const auto fault = blockingFaultOf(m_need, m_program, m_machine))
            return {cured(*fault, severityFor(m_program))};
        if (const auto fault = faultOf(m_need.fromLauncher, m_need, m_program, m_machine))
            return {failsFromLauncher(*fault)};
        Findings latentFaults = checkBorrowedCopy();
        if (const auto latentFault = latentFaultOfCuda(m_need, m_program, m_machine);
            latentFault && latentFaults.empty())
            latentFaults.push_back(cured(*latentFault, m_program.isInFocus() ? Severity::Warning : Severity::Info));
        append(latentFaults, checkPlainNames());
        append(latentFaults, checkProbes());
        if (m_program.isInFocus())
            append(latentFaults, checkOptionalLibraries());
        return latentFaults;
    }

private:
    Finding cured(const ProgramFault& fault, Severity severity) const {
        Finding finding = findingOf(fault, severity, m_program);
        const auto bringsTheCulprit = [&](const SearchFolder& entry) {
            return !fault.paths.empty() && entry.real == fault.culpritFolder();
        };
        if (const SearchFolder* entry = findIf(m_machine.judged.libraryPath, bringsTheCulprit))
            finding.summary += " " + originOf(*entry, m_machine.caller);
        addCure(finding, fault, m_need, m_program, m_machine);
        return finding;
    }

    Findings checkBystander() const {
        const std::optional<ProgramFault> fault = faultOf(m_need.inTerminal, m_need, m_program, m_machine);
        return fault ? Findings{cured(*fault, Severity::Warning)} : Findings();
    }

    /// A build for the CPU is a mistake only beside a GPU, and where it did not come along with another framework.
    Findings ofWrongBuild(const ProgramFault& fault) const {
        const bool isMeant = m_need.build.target == FrameworkBuild::Target::CpuByChoice ||
                             m_machine.driver.gpus.empty() || &m_need != &m_program.needs.front();
        if (m_need.isForCpu() && isMeant) {
            Finding finding = findingOf(fault, Severity::Info, m_program);
            finding.advice = Text::tr("If it is meant to use a GPU, install its build for CUDA.");
            return m_program.isInFocus() ? Findings{finding} : Findings();
        }
        Finding finding = findingOf(fault, severityFor(m_program), m_program);
        addCureOfBuild(finding, m_need, m_program, m_machine);
        return {finding};
    }

    Finding failsFromLauncher(const ProgramFault& fault) const {
        // It is a trap only where something is known to start it that way.
        const bool isLatentFault = !m_program.kernels.empty() || m_program.isInFocus();
        const QString summary =
            Text::tr("It works from a terminal, but not from an IDE or Jupyter:") + " " + fault.summary;
        Finding finding = findingOf({&kinds::launcherEnvironment, summary},
                                    isLatentFault ? Severity::Warning : Severity::Info, m_program);
        for (const Kernel& kernel : m_program.kernels)
            finding.paths.push_back(kernel.file);
        finding.advice = m_program.runAdvice();
        if (isLatentFault && m_program.isPython() && (m_need.best || !m_need.usesCudnn()))
            addCure(finding, fault, m_need, m_program, m_machine);
        return finding;
    }

    /// It works for now, with a copy that it was not made for and that the next upgrade of the machine changes.
    Findings checkBorrowedCopy() const {
        if (!lacksWheel(m_need, m_program, m_machine))
            return {};
        const ResolvedLibrary& copy = *m_need.inTerminal.copy();
        if (isWithin(copy.file, m_program.prefix) || copy.owner.manager == Manager::Pip)
            return {};
        const QString summary = phrase(Text::tr("%1 requires the wheel %2, which is not installed."), m_need.title,
                                       m_need.cudnnRequirement()->wheel);
        return {cured({&kinds::wheelMissing, summary, {m_need.site}}, Severity::Warning)};
    }

    Findings checkPlainNames() const {
        if (m_need.inTerminal.missingPlainNames.empty())
            return {};
        const MissingLibrary& missing = m_need.inTerminal.missingPlainNames.front();
        const QString summary = phrase(Text::tr("cuDNN 8 opens %1 by that plain name, and only %2 exists."),
                                       missing.name, missing.spare.filename());
        Finding finding =
            findingOf({&kinds::dependencyMissing, summary, {missing.spare}}, Severity::Warning, m_program);
        finding.advice = m_program.runAdvice();
        addPlainNames(finding, m_need, m_program);
        if (!finding.remedies.empty())
            finding.advice = phrase(Text::tr("Add the name as a link in %1."), m_need.best->folder);
        return {finding};
    }

    Findings checkOptionalLibraries() const {
        std::vector<std::string> names;
        for (const MissingLibrary& missing : m_need.inTerminal.missing(Importance::ForSomeFeatures))
            names.push_back(missing.name);
        if (names.empty())
            return {};
        const ProgramFault fault{&kinds::dependencyMissing,
                                 phrase(Text::tr("%1 does not find %2, which it opens for some features."),
                                        titleOf(m_need, m_program, m_machine), joined(names))};
        if (!librariesOfUse(m_need.inTerminal, m_machine).empty())
            return {cured(fault, Severity::Warning)};
        Finding finding = findingOf(fault, Severity::Info, m_program);
        finding.advice = Text::tr("Only work on several GPUs needs it.");
        return {finding};
    }

    Findings checkProbes() const {
        Findings findings;
        for (const MissingLibrary& missing : m_need.inTerminal.missing(Importance::Probed)) {
            const QString summary =
                phrase(Text::tr("%1 looked for %2, and did not find it."), m_need.title, missing.name);
            findings.push_back(findingOf({&kinds::dependencyMissing, summary}, Severity::Info, m_program));
            findings.back().advice = Text::tr("That is no fault if it can do without.");
        }
        return findings;
    }

    const Need& m_need;
    const Program& m_program;
    const Machine& m_machine;
};

/// Where the twin has overwritten the files, that is the root of the other errors, and its cure takes in theirs.
void addOverlap(const Overlap& overlap, const Program& program, const Machine& machine, Findings& findings) {
    const QString pattern = overlap.isIntact
                                ? Text::tr("%1 and %2 in %3 own the same files.")
                                : Text::tr("%1 and %2 in %3 own the same files, and the second has overwritten them.");
    const QString summary =
        phrase(pattern, overlap.wanted->name, overlap.twin->name, machine.caller.shortened(program.prefix));
    const bool hasSprung = !overlap.isIntact && !overlap.twinIsNeeded;
    Finding finding = findingOf({&kinds::wheelConflict, summary, {overlap.wanted->info, overlap.twin->info}},
                                hasSprung ? severityFor(program) : Severity::Warning, program);
    if (overlap.twinIsNeeded)
        finding.advice =
            Text::tr("Your frameworks are built for different CUDA majors. Give each an environment of its own.");
    else
        addCureByPackages(finding, {.reinstalled = {overlap.wanted->name}, .removed = {overlap.twin->name}}, program);
    if (hasSprung)
        std::erase_if(findings, [&](const Finding& symptom) {
            const bool isSymptom = !symptom.is(kinds::wheelConflict) &&
                                   (!symptom.is(kinds::frameworkBuild) || !overlap.wanted->isNvidias());
            if (isSymptom && finding.isCurable() && !symptom.replacesFramework() && symptom.restore() == nullptr)
                append(finding.remedies, symptom.remedies);
            return isSymptom;
        });
    findings.push_back(finding);
}

Findings checkProgram(const Program& program, const Machine& machine, const Causes& ofMachine) {
    Findings findings;
    // Several processes of a traced command may have the same fault.
    for (const Need& need : program.needs)
        for (const Finding& finding : NeedCheck(need, program, machine).run(ofMachine))
            if (!std::ranges::any_of(findings, [&](const Finding& known) { return known.summary == finding.summary; }))
                findings.push_back(finding);
    for (const Overlap& overlap : overlapsIn(program, machine))
        addOverlap(overlap, program, machine, findings);
    return findings;
}

Findings checkPrograms(const Machine& machine, const Causes& ofMachine) {
    Findings findings;
    for (const Program& program : machine.programs)
        if (program.isInFocus() || machine.focus() == nullptr)
            append(findings, checkProgram(program, machine, ofMachine));
    return findings;
}

const Rule programs{checkPrograms, Rule::Scope::Program};

} // namespace

std::optional<ProgramFault> blockingFaultOf(const Need& need, const Program& program, const Machine& machine) {
    if (auto fault = faultOfBuild(need, program, machine))
        return fault;
    if (auto fault = faultOf(need.inTerminal, need, program, machine))
        return fault;
    return faultInCompany(need, program, machine);
}

const Family programFamily{{&kinds::wrongMajor, &kinds::tooOld, &kinds::wheelMissing, &kinds::wheelLeak,
                            &kinds::dependencyMismatch, &kinds::symbolMissing, &kinds::systemTooOld,
                            &kinds::wheelConflict, &kinds::frameworkBuild},
                           {&programs}};

} // namespace core

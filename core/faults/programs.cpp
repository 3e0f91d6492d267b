// Does each environment and program get the cuDNN that it needs, and what is the narrowest cure?

#include "core/base/quoting.h"
#include "core/faults/program_verdict.h"
#include "core/faults/search_order.h"

namespace core {

namespace kinds {
const FaultKind wrongMajor{
    .code = "wrong-major",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The program needs another major of cuDNN than is installed."),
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
} // namespace kinds

namespace {

/// NVIDIA's wheel that holds a library: nvidia-cublas-cu12 for libcublasLt.so.12.
QString wheelHolding(const std::string& library, int cudaMajor) {
    QString name = toText(library).section('.', 0, 0).mid(3).remove("Lt");
    if (name == "cudart")
        name = "cuda-runtime";
    else if (name == "nvrtc")
        name = "cuda-nvrtc";
    // From CUDA 13 these wheels have no suffix.
    return cudaMajor >= 13 ? "nvidia-" + name : phrase("nvidia-%1-cu%2", name, cudaMajor);
}

bool isUnfitBuild(const Finding& finding) {
    return finding.is(kinds::tooOld) || finding.is(kinds::wrongCuda);
}

class NeedCheck {
public:
    NeedCheck(const Need& need, const Program& program, const Machine& machine)
        : m_need(need), m_program(program), m_machine(machine) {}

    Findings run(const Causes& ofMachine) const {
        if (sharesMachinesFault(m_need, m_program, m_machine, ofMachine.findings))
            return {};
        if (const auto fault = faultOf(m_need.inTerminal, m_need, m_program, m_machine))
            return {failsInTerminal(*fault)};
        if (const auto fault = faultOf(m_need.fromLauncher, m_need, m_program, m_machine))
            return {failsFromLauncher(*fault)};
        Findings traps = checkBorrowedCopy();
        append(traps, checkPlainNames());
        return traps;
    }

private:
    Finding findingOf(const FaultKind& kind, Severity severity, const QString& summary, std::vector<Path> paths) const {
        paths.push_back(m_program.location());
        return {.kind = &kind,
                .severity = severity,
                .summary = summary,
                .paths = std::move(paths),
                .program = m_program.location()};
    }

    Finding failsInTerminal(const ProgramFault& fault) const {
        Finding finding =
            findingOf(*fault.kind, m_program.isAsked ? Severity::Error : Severity::Warning, fault.summary, fault.paths);
        const auto bringsTheCulprit = [&](const SearchFolder& entry) {
            return !fault.paths.empty() && entry.real == fault.paths.back();
        };
        if (const SearchFolder* entry = findIf(m_machine.judged.libraryPath, bringsTheCulprit))
            finding.summary += " " + originOf(*entry, m_machine.caller);
        addCure(finding, m_need.inTerminal);
        return finding;
    }

    Finding failsFromLauncher(const ProgramFault& fault) const {
        // It is a trap only where something is known to start it that way.
        const bool isTrap = !m_program.kernels.empty() || m_program.isAsked;
        Finding finding =
            findingOf(kinds::launcherEnvironment, isTrap ? Severity::Warning : Severity::Info,
                      Text::tr("It works from a terminal, but not from an IDE or Jupyter:") + " " + fault.summary, {});
        for (const Kernel& kernel : m_program.kernels)
            finding.paths.push_back(kernel.file);
        finding.advice = m_program.runAdvice();
        if (isTrap && m_need.best && m_program.isPython())
            addCure(finding, m_need.fromLauncher);
        return finding;
    }

    /// It works for now, with a copy that it was not made for and that the next upgrade of the machine changes.
    Findings checkBorrowedCopy() const {
        const ResolvedLibrary& copy = *m_need.inTerminal.copy();
        const bool isBorrowed = !isWithin(copy.file, m_program.prefix) && copy.owner.manager != Manager::Pip;
        if (!isBorrowed || !lacksWheel(m_need, m_program, m_machine))
            return {};
        Finding finding = findingOf(kinds::wheelMissing, Severity::Warning,
                                    phrase(Text::tr("%1 requires the wheel %2, which is not installed."), m_need.title,
                                           m_need.requirement->wheel),
                                    {m_need.site});
        finding.advice = managersAdvice(finding, m_need.inTerminal);
        return {finding};
    }

    Findings checkPlainNames() const {
        if (m_need.inTerminal.missingPlainNames.empty())
            return {};
        const MissingLibrary& missing = m_need.inTerminal.missingPlainNames.front();
        Finding finding = findingOf(kinds::dependencyMissing, Severity::Warning,
                                    phrase(Text::tr("cuDNN 8 opens %1 by that plain name, and only %2 exists."),
                                           missing.name, missing.spare.filename()),
                                    {missing.spare});
        finding.advice = m_program.runAdvice();
        addPlainNames(finding);
        if (!finding.remedies.empty())
            finding.advice = phrase(Text::tr("Add the name as a link in %1."), m_need.best->folder);
        return {finding};
    }

    /// A preloaded file answers only to its SONAME, so these take links where cuDNN itself looks.
    void addPlainNames(Finding& finding) const {
        const std::optional<Installation>& best = m_need.best;
        if (!best || !isWithin(best->folder, m_program.prefix))
            return;
        const bool looksBesideItself = contains(split(best->realFiles.rbegin()->second.elf.searchPath, ":"), "$ORIGIN");
        if (!looksBesideItself)
            return;
        for (const MissingLibrary& missing : m_need.plainNames)
            finding.remedies.emplace_back(remedy::LinkPlainName{.link = {best->folder / missing.name, missing.spare}});
    }

    Advice pipAdvice(const QString& arguments, const QString& text = {}) const {
        return adviseCommand(m_program.pipInstall + " " + arguments, text);
    }

    /// The command of the manager whose files are at fault; empty if no manager is concerned.
    Advice managersAdvice(const Finding& finding, const Prediction& prediction) const {
        const ResolvedLibrary* got =
            prediction.main && m_need.bundledMain.empty() ? &*prediction.main : prediction.copy();
        const ResolvedLibrary copy = got != nullptr ? *got : ResolvedLibrary();
        const Ownership& owner = copy.owner;
        if (finding.is(kinds::wheelLeak) && copy.version && copy.version->startsWith({9, 20}))
            return pipAdvice(
                toText(shellQuoted(owner.package + ">=9.21")),
                Text::tr(
                    "A later wheel has the part itself. Or remove the system's copy, or make it the same release."));
        const bool contentIsBad =
            finding.is(kinds::fileDamaged) || finding.is(kinds::partMissing) || finding.is(kinds::wheelLeak);
        if (owner.isPackaged() && contentIsBad)
            return adviseCommand(owner.reinstallCommand);

        const bool ownCopyIsUnfit = m_program.isPython() && !owner.environment.empty() && isUnfitBuild(finding);
        if (ownCopyIsUnfit && owner.manager == Manager::Conda)
            return adviseCommand(phrase("conda install -p %1 'cudnn>=%2,<%3'", shellWord(m_program.prefix.native()),
                                        m_need.least.value_or(Version{m_need.major}), m_need.major + 1));
        const bool wheelIsOnlyMisplaced = m_need.best && m_need.best->owner.manager == Manager::Pip;
        const bool wheelIsAbsent = finding.is(kinds::wheelMissing) && !wheelIsOnlyMisplaced;
        if (m_need.requirement && (wheelIsAbsent || ownCopyIsUnfit))
            return pipAdvice("--force-reinstall --no-deps " + toText(shellQuoted(m_need.requirement->text())));

        if (!finding.is(kinds::dependencyMissing) || !m_program.isPython() ||
            !prediction.missingLibraries.front().spare.empty())
            return {};
        constexpr int likeliestCuda = 12;
        const int cudaMajor = copy.cudaMajor.value_or(m_need.cudaMajor.value_or(likeliestCuda));
        return pipAdvice(wheelHolding(prediction.missingLibraries.front().name, cudaMajor));
    }

    /// Advice for two frameworks whose demands no wheel can meet at once; empty if there are none.
    Advice conflictAdvice(const Finding& finding) const {
        if (!isUnfitBuild(finding) || !m_need.requirement)
            return {};
        for (const Need& other : m_program.needs)
            if (other.major == m_need.major && other.requirement &&
                !m_need.requirement->canHoldWith(*other.requirement))
                //: %1 and %3 are requirements such as nvidia-cudnn-cu12>=9.8, and %2 is another framework.
                return phrase(
                    Text::tr(
                        "It asks for %1 and %2 for %3, which cannot both hold. Give each an environment of its own."),
                    m_need.requirement->text(), other.title, other.requirement->text());
        return {};
    }

    void addCure(Finding& finding, const Prediction& prediction) const {
        finding.advice = conflictAdvice(finding);
        if (finding.advice.isEmpty())
            finding.advice = managersAdvice(finding, prediction);
        if (!finding.advice.isEmpty())
            return;
        const bool lacksWhatNobodyHas =
            anyOf(prediction.missingLibraries, [](const MissingLibrary& missing) { return missing.spare.empty(); });
        if (finding.is(kinds::dependencyMissing) && lacksWhatNobodyHas)
            finding.advice = Text::tr("It is part of the CUDA toolkit. Install the toolkit in full.");
        else if (m_need.best)
            addUseOf(*m_need.best, finding);
        else if (m_program.isAsked)
            addPrivateInstall(finding);
        else
            finding.advice = adviseWorkflow(m_program.repair());
    }

    void addUseOf(const Installation& best, Finding& finding) const {
        if (m_program.isPython()) {
            finding.advice = phrase(Text::tr("Have this environment load %1 from %2, through one .pth file."),
                                    best.title(), best.folder);
            finding.remedies.emplace_back(remedy::Preload{m_program.location(), m_need.major});
            addPlainNames(finding);
        } else if (finding.is(kinds::notOnPath) && m_program.isAsked) {
            // No other copy answers to that name, so none is displaced.
            finding.advice = Text::tr("Add that folder to the loader's search.");
            finding.remedies.emplace_back(remedy::Expose{best.folder, remedy::Rank::Last});
        } else {
            finding.advice = m_program.runAdvice();
        }
    }

    void addPrivateInstall(Finding& finding) const {
        remedy::Restore restore{
            .version = Version{m_need.major}, .cudaMajor = m_need.cudaMajor, .program = m_program.location()};
        if (!restore.cudaMajor && m_machine.selected() != nullptr)
            restore.cudaMajor = m_machine.selected()->major();
        finding.advice = phrase(Text::tr("Install %1 for it alone, beside what is there."), m_need.text());
        finding.remedies.emplace_back(restore);
    }

    const Need& m_need;
    const Program& m_program;
    const Machine& m_machine;
};

Findings checkPrograms(const Machine& machine, const Causes& ofMachine) {
    Findings findings;
    for (const Program& program : machine.programs)
        if (program.isAsked || machine.asked() == nullptr)
            for (const Need& need : program.needs)
                append(findings, NeedCheck(need, program, machine).run(ofMachine));
    return findings;
}

const Rule programs{checkPrograms, Rule::Scope::Program};

} // namespace

const Family programFamily{{&kinds::wrongMajor, &kinds::tooOld, &kinds::wheelMissing, &kinds::wheelLeak}, {&programs}};

} // namespace core

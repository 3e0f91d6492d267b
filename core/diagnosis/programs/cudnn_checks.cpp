#include "core/diagnosis/programs/cudnn_checks.h"

#include "core/cudnn/comparison.h"
#include "core/cudnn/support.h"
#include "core/diagnosis/programs/cuda_checks.h"
#include "core/diagnosis/system/main_copy.h"

namespace core {
namespace {

/// Judges one prediction. In its sentences, %1 is always who needs cuDNN: "PyTorch 2.9 in ~/venv".
class Judge {
public:
    Judge(const Prediction& prediction, const Need& need, const Program& program, const Machine& machine)
        : m_prediction(prediction), m_need(need), m_program(program), m_machine(machine),
          m_who(titleOf(need, program, machine)) {}

    std::optional<ProgramFault> fault() const {
        const bool hasOnlyItsOwnShim = !m_need.bundledMain.empty() && m_prediction.parts.empty();
        if (!m_prediction.main || hasOnlyItsOwnShim)
            return notFound();
        if (auto ofFiles = faultOfFiles())
            return ofFiles;
        if (auto ofRelease = faultOfRelease())
            return ofRelease;
        return faultOnGpu();
    }

private:
    /// Removing the wheel for another CUDA major takes this one's files along.
    const Package* guttedWheel() const {
        return findIf(m_program.packages, [&](const Package& package) {
            const Path main = package.site() / "nvidia/cudnn/lib" / m_need.soname();
            return package.lists(main) && !m_machine.disk.isFile(main);
        });
    }

    ProgramFault notFound() const {
        const std::optional<Installation>& best = m_need.best;
        if (const Package* gutted = guttedWheel())
            return {&kinds::wheelMissing,
                    phrase(Text::tr("%1 has the wheel %2, but its files are gone."), m_who, gutted->name),
                    {gutted->info}};
        if (lacksWheel(m_need, m_program, m_machine)) {
            const bool isMisplaced = best && best->owner.manager == Manager::Pip;
            const QString pattern =
                isMisplaced ? Text::tr("%1 requires the wheel %2, which is in another folder than it looks in.")
                            : Text::tr("%1 requires the wheel %2, which is not installed.");
            return {&kinds::wheelMissing, phrase(pattern, m_who, m_need.cudnnRequirement()->wheel), {m_need.site}};
        }
        if (best && m_need.opensPlainName && !m_machine.disk.isFile(best->folder / m_need.nameOpened()))
            return {&kinds::linkMissing,
                    phrase(Text::tr("%1 opens cuDNN by the plain name libcudnn.so, and %2 has only %3."), m_who,
                           best->folder, m_need.soname()),
                    {best->folder}};
        if (best)
            return {&kinds::notOnPath,
                    phrase(Text::tr("%1 needs %2. That is in %3, where it does not look."), m_who, m_need.text(),
                           best->folder),
                    {best->folder}};
        const bool hasAnotherWheel = std::ranges::any_of(m_machine.programCopies, [&](const Installation& copy) {
            return contains(m_program.wheelFolders, copy.folder);
        });
        if (const Requirement* extras = m_need.cudnnRequirement(); extras != nullptr && !hasAnotherWheel)
            return {&kinds::wheelMissing,
                    phrase(Text::tr("%1 needs %2, and the wheel %3 is not installed."), m_who, m_need.text(),
                           extras->wheel),
                    {m_need.site}};
        const bool hasAnotherMajor = std::ranges::any_of(
            m_machine.installations, [&](const Installation& copy) { return copy.major != m_need.major; });
        if (hasAnotherMajor || hasAnotherWheel)
            return {&kinds::wrongMajor,
                    phrase(Text::tr("%1 needs %2, and finds only another version."), m_who, m_need.text())};
        return {&kinds::notInstalled, phrase(Text::tr("%1 needs %2, which is not installed."), m_who, m_need.text())};
    }

    std::optional<ProgramFault> faultOfFiles() const {
        std::vector<ResolvedLibrary> files{*m_prediction.main};
        append(files, m_prediction.parts);
        if (const ResolvedLibrary* bad = findIf(files, std::mem_fn(&ResolvedLibrary::isMisnamed)))
            return ProgramFault{
                m_need.opensPlainName ? &kinds::wrongMajor : &kinds::falseLink,
                phrase(Text::tr("%1 needs %2, and gets %3 under that name."), m_who, m_need.text(), bad->file),
                {bad->file}};
        if (const ResolvedLibrary* bad = findIf(files, std::mem_fn(&ResolvedLibrary::isDamaged)))
            return ProgramFault{
                &kinds::fileDamaged, phrase(Text::tr("%1 gets %2, which is damaged."), m_who, bad->file), {bad->file}};

        const ResolvedLibrary& leader = m_need.bundledMain.empty() ? *m_prediction.main : *m_prediction.copy();
        for (const ResolvedLibrary& part : m_prediction.parts) {
            if (isSameBuild(part, leader))
                continue;
            const bool hasThatPart =
                m_machine.disk.isFile(leader.folder() / LibraryName{part.stem}.soname(m_need.major));
            const bool leaks = !hasThatPart && leader.owner.manager == Manager::Pip;
            return ProgramFault{
                leaks ? &kinds::wheelLeak : &kinds::mixedVersions,
                //: %1 is a framework, %2 and %5 are releases, %3 and %6 their folders, and %4 a library.
                phrase(Text::tr("%1 gets %2 from %3, but %4 of %5 from %6."), m_who, titleOf(leader), leader.folder(),
                       part.stem, titleOf(part), part.folder()),
                {leader.folder(), part.folder()}};
        }
        if (m_prediction.missingParts.empty())
            return std::nullopt;
        return ProgramFault{&kinds::partMissing,
                            phrase(Text::tr("%1 gets %2 from %3, but not its part %4."), m_who, titleOf(leader),
                                   leader.folder(), m_prediction.missingParts.front()),
                            {leader.folder()}};
    }

    /// A compiled program's copy is the business of the driver's rule.
    std::optional<ProgramFault> faultOnGpu() const {
        const ResolvedLibrary& copy = *m_prediction.copy();
        const Gpu* gpu = m_machine.driver.newestGpu();
        const std::optional<Version> dropped = gpu != nullptr ? firstReleaseWithout(*gpu) : std::nullopt;
        if (!m_program.isPython() || !dropped || copy.version < dropped)
            return std::nullopt;
        return ProgramFault{
            &kinds::gpuUnsupported,
            phrase(Text::tr("%1 gets %2, which no longer supports the %3."), m_who, titleOf(copy), gpu->name),
            {copy.folder()}};
    }

    std::optional<ProgramFault> faultOfRelease() const {
        const ResolvedLibrary& copy = *m_prediction.copy();
        const bool isTooOld = compare(copy.build(), {.version = m_need.least}) == Standing::Older;
        // A build for another CUDA does run where it finds that CUDA's cuBLAS.
        const bool failsOnItsCuda = compare(copy.build(), {.cudaMajor = m_need.cudaMajor}) == Standing::OtherCuda &&
                                    !m_prediction.missing().empty();
        if (!isTooOld && !failsOnItsCuda)
            return std::nullopt;

        const FaultKind* kind = failsOnItsCuda ? &kinds::wrongCuda : &kinds::tooOld;
        if (lacksWheel(m_need, m_program, m_machine))
            kind = &kinds::wheelMissing;
        else if (m_need.best && copy.owner.manager != Manager::Pip)
            kind = &kinds::shadowed;
        QString got = titleOf(copy);
        if (copy.cudaMajor)
            got = phrase(Text::tr("%1 for CUDA %2"), got, *copy.cudaMajor);
        return ProgramFault{
            kind,
            phrase(Text::tr("%1 needs %2, and gets %3 from %4."), m_who, m_need.text(), got, copy.folder()),
            {copy.folder()}};
    }

    const Prediction& m_prediction;
    const Need& m_need;
    const Program& m_program;
    const Machine& m_machine;
    QString m_who;
};

} // namespace

QString titleOf(const Need& need, const Program& program, const Machine& machine) {
    //: A framework in an environment, such as "PyTorch 2.9 in ~/venv".
    return program.isPython() ? phrase(Text::tr("%1 in %2"), need.title, machine.caller.shortened(program.prefix))
                              : need.title;
}

QString titleOf(const ResolvedLibrary& library) {
    return library.version ? phrase("cuDNN %1", *library.version) : "cuDNN";
}

bool isSameBuild(const ResolvedLibrary& a, const ResolvedLibrary& b) {
    if (!a.version || !b.version)
        return a.folder() == b.folder();
    return compare(a.build(), b.build()) == Standing::Same;
}

bool lacksWheel(const Need& need, const Program& program, const Machine& machine) {
    const Requirement* requirement = need.cudnnRequirement();
    if (!need.usesCudnn() || requirement == nullptr || requirement->isOptional())
        return false;
    // The wheels of two majors have one name, so only one framework of the two can have its own.
    const bool wheelIsAnothers = std::ranges::any_of(program.needs, [&](const Need& other) {
        return other.cudnnRequirement() != nullptr && other.major != need.major;
    });
    return !wheelIsAnothers && !machine.disk.isFile(need.site / "nvidia/cudnn/lib" / need.soname());
}

std::optional<ProgramFault> faultOf(const Prediction& prediction, const Need& need, const Program& program,
                                    const Machine& machine) {
    if (need.isForCpu())
        return std::nullopt;
    if (!need.reinstallRequest.isEmpty())
        return ProgramFault{&kinds::wheelMissing,
                            phrase(Text::tr("%1 has lost some of its own files."), titleOf(need, program, machine)),
                            {need.package.info},
                            false};
    if (need.usesCudnn())
        if (auto ofCudnn = Judge(prediction, need, program, machine).fault())
            return ofCudnn;
    return faultOfStack(prediction, need, program, machine);
}

bool sharesMachinesFault(const Need& need, const Program& program, const Machine& machine, const Findings& ofMachine) {
    const Installation* main = machine.main();
    const auto fault = faultOf(need.inTerminal, need, program, machine);
    if (!fault || main == nullptr || !hasErrors(ofMachine))
        return false;
    // An environment that lacks more than the machine's cure brings is better off with wheels of its own.
    if (program.isPython() && !need.atItsBest.missing().empty())
        return false;
    if (!fault->isCudnns && fault->kind != &kinds::dependencyMissing)
        return false;
    const bool staysForAnotherCuda = program.isPython() && !mainIsForAnotherCuda(machine) &&
                                     compare(main->build(), {.cudaMajor = need.cudaMajor}) == Standing::OtherCuda;
    const bool mainWouldDo = main->major == need.major && !staysForAnotherCuda &&
                             compare(main->build(), {.version = need.least}) != Standing::Older;
    const auto isItsBest = [&](const Installation& copy) {
        return copy.folder == need.best->folder && copy.owner.environment.empty();
    };
    const bool hasItsOwn = need.best && !std::ranges::any_of(machine.installations, isItsBest);
    const ResolvedLibrary* got = need.inTerminal.copy();
    const bool getsAnEnvironments = got != nullptr && !got->owner.environment.empty();
    const bool isAboutAWheel = fault->kind == &kinds::wheelMissing || fault->kind == &kinds::wheelLeak;
    return mainWouldDo && !hasItsOwn && !getsAnEnvironments && !isAboutAWheel;
}

bool sharesMachinesFault(const Program& program, const Machine& machine, const Findings& ofMachine) {
    return std::ranges::any_of(
        program.needs, [&](const Need& need) { return sharesMachinesFault(need, program, machine, ofMachine); });
}

} // namespace core

#include "core/faults/program_verdict.h"

#include "core/cudnn/comparison.h"

namespace core {
namespace {

QString titleOf(const ResolvedLibrary& library) {
    return library.version ? phrase("cuDNN %1", *library.version) : "cuDNN";
}

bool isSameBuild(const ResolvedLibrary& a, const ResolvedLibrary& b) {
    if (!a.version || !b.version)
        return a.folder() == b.folder();
    return compare(a.build(), b.build()) == Standing::Same;
}

/// Judges one prediction. In its sentences, %1 is always who needs cuDNN: "PyTorch 2.9 in ~/venv".
class Judge {
public:
    Judge(const Prediction& prediction, const Need& need, const Program& program, const Machine& machine)
        : m_prediction(prediction), m_need(need), m_program(program), m_machine(machine), m_who(need.title) {
        if (program.isPython())
            //: A framework in an environment, such as "PyTorch 2.9 in ~/venv".
            m_who = phrase(Text::tr("%1 in %2"), need.title, machine.caller.shortened(program.prefix));
    }

    std::optional<ProgramFault> fault() const {
        const bool hasOnlyItsOwnShim = !m_need.bundledMain.empty() && m_prediction.parts.empty();
        if (!m_prediction.main || hasOnlyItsOwnShim)
            return notFound();
        if (auto ofFiles = faultOfFiles())
            return ofFiles;
        if (auto ofBuild = faultOfBuild())
            return ofBuild;
        if (m_prediction.missingLibraries.empty())
            return std::nullopt;
        return ProgramFault{&kinds::dependencyMissing, phrase(Text::tr("%1 needs %2, which the loader does not find."),
                                                              m_who, m_prediction.missingLibraries.front().name)};
    }

private:
    ProgramFault notFound() const {
        const std::optional<Installation>& best = m_need.best;
        if (lacksWheel(m_need, m_program, m_machine)) {
            const bool isMisplaced = best && best->owner.manager == Manager::Pip;
            const QString pattern =
                isMisplaced ? Text::tr("%1 requires the wheel %2, which is in another folder than it looks in.")
                            : Text::tr("%1 requires the wheel %2, which is not installed.");
            return {&kinds::wheelMissing, phrase(pattern, m_who, m_need.requirement->wheel), {m_need.site}};
        }
        if (best)
            return {&kinds::notOnPath,
                    phrase(Text::tr("%1 needs %2. That is in %3, where it does not look."), m_who, m_need.text(),
                           best->folder),
                    {best->folder}};
        const bool hasAnotherMajor =
            anyOf(m_machine.installations, [&](const Installation& copy) { return copy.major != m_need.major; });
        if (hasAnotherMajor || !m_program.wheelFolders.empty())
            return {&kinds::wrongMajor,
                    phrase(Text::tr("%1 needs %2, and has only another cuDNN within reach."), m_who, m_need.text())};
        return {&kinds::notInstalled, phrase(Text::tr("%1 needs %2, which is not installed."), m_who, m_need.text())};
    }

    std::optional<ProgramFault> faultOfFiles() const {
        std::vector<ResolvedLibrary> files{*m_prediction.main};
        append(files, m_prediction.parts);
        if (const ResolvedLibrary* bad = findIf(files, std::mem_fn(&ResolvedLibrary::isMisnamed)))
            return ProgramFault{
                &kinds::falseLink,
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

    std::optional<ProgramFault> faultOfBuild() const {
        const ResolvedLibrary& copy = *m_prediction.copy();
        const bool isTooOld = compare(copy.build(), {.version = m_need.least}) == Standing::Older;
        // A build for another CUDA does run where it finds that CUDA's cuBLAS.
        const bool failsOnItsCuda = compare(copy.build(), {.cudaMajor = m_need.cudaMajor}) == Standing::OtherCuda &&
                                    !m_prediction.missingLibraries.empty();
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

void describeNeed(ProgramRow& row, const Need& need, const Machine& machine) {
    row.need = &need;
    row.needs = phrase("%1: %2", need.title, need.text());
    //: The cuDNN that a program gets.
    row.gets = Text::tr("none");
    if (const ResolvedLibrary* copy = need.inTerminal.copy(); copy != nullptr && need.inTerminal.missingParts.empty()) {
        row.gets = titleOf(*copy);
        row.from = toText(machine.caller.shortened(copy->folder()));
    }
    row.outlook = ProgramRow::Outlook::Works;
    if (const auto fault = faultOf(need.inTerminal, need, *row.program, machine)) {
        row.outlook = ProgramRow::Outlook::Fails;
        row.fault = fault->kind;
    } else if (faultOf(need.fromLauncher, need, *row.program, machine)) {
        row.outlook = ProgramRow::Outlook::OnlyFromTerminal;
        row.fault = &kinds::launcherEnvironment;
    }
    if (machine.isPathUnknown() && (row.fault == nullptr || row.fault->dependsOnPath))
        row.outlook = ProgramRow::Outlook::Unknown;
}

} // namespace

bool lacksWheel(const Need& need, const Program& program, const Machine& machine) {
    if (!need.requirement || need.requirement->isOptional)
        return false;
    // The wheels of two majors have one name, so only one framework of the two can have its own.
    const bool wheelIsAnothers =
        anyOf(program.needs, [&](const Need& other) { return other.requirement && other.major != need.major; });
    return !wheelIsAnothers && !machine.disk.isFile(need.site / "nvidia/cudnn/lib" / need.soname());
}

std::optional<ProgramFault> faultOf(const Prediction& prediction, const Need& need, const Program& program,
                                    const Machine& machine) {
    return Judge(prediction, need, program, machine).fault();
}

bool sharesMachinesFault(const Need& need, const Program& program, const Machine& machine, const Findings& ofMachine) {
    const Installation* main = machine.main();
    const auto fault = faultOf(need.inTerminal, need, program, machine);
    if (!fault || main == nullptr || !hasErrors(ofMachine))
        return false;
    const bool mainWouldDo =
        main->major == need.major && compare(main->build(), {.version = need.least}) != Standing::Older;
    const auto isItsBest = [&](const Installation& copy) {
        return copy.folder == need.best->folder && copy.owner.environment.empty();
    };
    const bool hasItsOwn = need.best && !anyOf(machine.installations, isItsBest);
    const ResolvedLibrary* got = need.inTerminal.copy();
    const bool getsAnEnvironments = got != nullptr && !got->owner.environment.empty();
    const bool isAboutAWheel = fault->kind == &kinds::wheelMissing || fault->kind == &kinds::wheelLeak;
    return mainWouldDo && !hasItsOwn && !getsAnEnvironments && !isAboutAWheel;
}

bool sharesMachinesFault(const Program& program, const Machine& machine, const Findings& ofMachine) {
    return anyOf(program.needs,
                 [&](const Need& need) { return sharesMachinesFault(need, program, machine, ofMachine); });
}

QString ProgramRow::verdict() const {
    switch (outlook) {
    case Outlook::Works:
        //: A prediction about a program; nothing was run.
        return Text::tr("should work");
    case Outlook::OnlyFromTerminal:
        return Text::tr("works only from a terminal");
    case Outlook::Fails:
        return Text::tr("will fail");
    case Outlook::Unknown:
        //: Said of an environment while the terminal's settings are unknown.
        return Text::tr("not judged");
    case Outlook::NoUse:
        break;
    }
    return Text::tr("does not use cuDNN");
}

std::vector<ProgramRow> programRows(const Machine& machine) {
    std::vector<ProgramRow> rows;
    for (const Program& program : machine.programs) {
        const ProgramRow blank{.program = &program, .name = toText(machine.caller.shortened(program.location()))};
        if (program.needs.empty())
            rows.push_back(blank);
        for (const Need& need : program.needs)
            describeNeed(rows.emplace_back(blank), need, machine);
    }
    return rows;
}

} // namespace core

// Does a framework or program find its own files, and a cuDNN at all? In these sentences, %1 is who needs it.

#include "core/diagnosis/programs/cudnn_presence.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/diagnosis/programs/program_cure.h"

namespace core {

const FaultKind kinds::wrongMajor{
    .code = "wrong-major",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The program needs another major version of cuDNN than is installed."),
    .effect = QT_TRANSLATE_NOOP("Text", "It stops at \"cannot open shared object file\", or quietly runs on the CPU."),
    .dependsOnPath = true};

const FaultKind kinds::wheelMissing{
    .code = "wheel-missing",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The framework's cuDNN wheel is missing or misplaced."),
    .effect = QT_TRANSLATE_NOOP("Text", "It stops at \"cannot open shared object file\", or quietly runs on the CPU.")};

namespace {

Findings checkLostFiles(const Run& run) {
    if (run.need.reinstallRequest.isEmpty())
        return {};
    return {run.fault(kinds::wheelMissing, phrase(Text::tr("%1 has lost some of its own files."), run.who()),
                      {run.need.package.info})};
}

/// Removing the wheel for another CUDA major takes this one's files along.
const Package* guttedWheel(const Run& run) {
    return findIf(run.program.packages, [&](const Package& package) {
        const Path main = package.site() / "nvidia/cudnn/lib" / run.need.soname();
        return package.lists(main) && !run.machine.disk.isFile(main);
    });
}

Finding absenceOfWheel(const Run& run) {
    const std::optional<Installation>& best = run.need.best;
    const bool isMisplaced = best && best->owner.manager == Manager::Pip;
    const QString pattern = isMisplaced
                                ? Text::tr("%1 requires the wheel %2, which is in another folder than it looks in.")
                                : Text::tr("%1 requires the wheel %2, which is not installed.");
    return run.fault(kinds::wheelMissing, phrase(pattern, run.who(), run.need.cudnnRequirement()->wheel),
                     {run.need.site});
}

/// The machine has a copy that would do.
Finding absenceFromSearch(const Installation& best, const Run& run) {
    const Need& need = run.need;
    if (need.opensPlainName && !run.machine.disk.isFile(best.folder / need.nameOpened()))
        return run.fault(kinds::linkMissing,
                         phrase(Text::tr("%1 opens cuDNN by the plain name libcudnn.so, and %2 has only %3."),
                                run.who(), best.folder, need.soname()),
                         {best.folder});
    return run.fault(
        kinds::notOnPath,
        phrase(Text::tr("%1 needs %2. That is in %3, where it does not look."), run.who(), need.text(), best.folder),
        {best.folder});
}

Finding absenceFromMachine(const Run& run) {
    const Need& need = run.need;
    const bool hasAnotherWheel = std::ranges::any_of(run.machine.programCopies, [&](const Installation& copy) {
        return contains(run.program.wheelFolders, copy.folder);
    });
    if (const Requirement* extras = need.cudnnRequirement(); extras != nullptr && !hasAnotherWheel)
        return run.fault(
            kinds::wheelMissing,
            phrase(Text::tr("%1 needs %2, and the wheel %3 is not installed."), run.who(), need.text(), extras->wheel),
            {need.site});
    const bool hasAnotherMajor = std::ranges::any_of(
        run.machine.installations, [&](const Installation& copy) { return copy.major != need.major; });
    if (hasAnotherMajor || hasAnotherWheel)
        return run.fault(kinds::wrongMajor,
                         phrase(Text::tr("%1 needs %2, and finds only another version."), run.who(), need.text()));
    return run.fault(kinds::notInstalled,
                     phrase(Text::tr("%1 needs %2, which is not installed."), run.who(), need.text()));
}

Finding absenceOfCudnn(const Run& run) {
    if (const Package* gutted = guttedWheel(run))
        return run.fault(kinds::wheelMissing,
                         phrase(Text::tr("%1 has the wheel %2, but its files are gone."), run.who(), gutted->name),
                         {gutted->info});
    if (lacksWheel(run))
        return absenceOfWheel(run);
    return run.need.best ? absenceFromSearch(*run.need.best, run) : absenceFromMachine(run);
}

/// CUDA's libraries are installed and searched along with cuDNN, so their absence is part of this finding.
Findings checkCudnnIsFound(const Run& run) {
    const bool hasOnlyItsOwnShim = !run.need.bundledMain.empty() && run.prediction.parts.empty();
    if (!run.need.usesCudnn() || (run.prediction.main && !hasOnlyItsOwnShim))
        return {};
    Finding finding = absenceOfCudnn(run);
    QStringList others;
    for (const MissingLibrary& missing : run.prediction.missing())
        if (packagedWith(missing.name) != nullptr)
            others << toText(missing.name);
    if (!others.isEmpty())
        //: %1 is a list of libraries.
        finding.summary += " " + phrase(Text::tr("Nor does it find %1."), others.join(", "));
    finding.subject << toText(run.need.nameOpened()) << others;
    return {finding};
}

/// It works for now, with a copy that it was not made for and that the next upgrade of the machine changes.
Findings checkBorrowedCopy(const Run& run) {
    if (!lacksWheel(run))
        return {};
    const ResolvedLibrary& copy = *run.prediction.copy();
    if (isWithin(copy.file, run.program.prefix) || copy.owner.manager == Manager::Pip)
        return {};
    Finding finding = absenceOfWheel(run);
    finding.severity = Severity::Warning;
    return {finding};
}

Findings checkPlainNamesOfCudnn8(const Run& run) {
    // Real 8.9.4 and 8.9.7 ask for NVRTC by its number first, but for the driver only by the plain name.
    const ResolvedLibrary* copy = run.prediction.copy();
    const bool isFrom89 = copy != nullptr && copy->version >= Version{8, 9};
    const MissingLibrary* missing = findIf(run.prediction.missingPlainNames, [&](const MissingLibrary& one) {
        return one.name == "libcuda.so" || !isFrom89;
    });
    if (missing == nullptr)
        return {};
    Finding finding = run.fault(kinds::dependencyMissing,
                                phrase(Text::tr("cuDNN 8 opens %1 by that plain name, and only %2 exists."),
                                       missing->name, missing->spare.filename()),
                                {missing->spare});
    finding.subject << toText(missing->name);
    finding.severity = Severity::Warning;
    addPlainNames(finding, run.need, run.program);
    finding.advice = finding.remedies.empty()
                         ? run.program.runAdvice()
                         : phrase(Text::tr("Add the name as a link in %1."), run.need.best->folder);
    return {finding};
}

const Rule borrowedCopy{checkBorrowedCopy, Rule::Scope::WorkingRun, {&rules::launcher}};
const Rule plainNamesOfCudnn8{checkPlainNamesOfCudnn8, Rule::Scope::WorkingRun, {&rules::launcher}};

} // namespace

bool lacksWheel(const Run& run) {
    const Need& need = run.need;
    const Requirement* requirement = need.cudnnRequirement();
    if (!need.usesCudnn() || requirement == nullptr || requirement->isOptional())
        return false;
    // The wheels of two majors have one name, so only one framework of the two can have its own.
    const bool wheelIsAnothers = std::ranges::any_of(run.program.needs, [&](const Need& other) {
        return other.cudnnRequirement() != nullptr && other.major != need.major;
    });
    return !wheelIsAnothers && !run.machine.disk.isFile(need.site / "nvidia/cudnn/lib" / need.soname());
}

// Without its own files, it is not known what else a framework asks for.
const Rule rules::lostFiles{checkLostFiles, Rule::Scope::EveryRun, {&rules::build}};
const Rule rules::absentCudnn{checkCudnnIsFound, Rule::Scope::EveryRun, {&rules::lostFiles}};

const Family cudnnPresenceFamily{{&kinds::wrongMajor, &kinds::wheelMissing},
                                 {&rules::lostFiles, &rules::absentCudnn, &borrowedCopy, &plainNamesOfCudnn8}};

} // namespace core

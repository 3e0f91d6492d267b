// Does a framework or program find all that it loads beside cuDNN, whole and of its own CUDA? In these sentences, %1 is
// who needs the library.

#include "core/diagnosis/programs/cuda_libraries.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/diagnosis/programs/package_request.h"
#include "core/loader/process.h"

namespace core {

const FaultKind kinds::dependencyMismatch{
    .code = "dependency-mismatch",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "A library of CUDA's is of a release that its users cannot work with."),
    .effect = QT_TRANSLATE_NOOP("Text", "It stops at \"undefined symbol\", or quietly runs on the CPU."),
    .dependsOnPath = true};

namespace {

/// By its wheel, or else by a full name such as libcublas.so.12.1.0.26, which is numbered alike.
std::optional<Version> releaseOf(const LoadedLibrary& library, const Program& program, const Machine& machine) {
    if (const Package* wheel = program.packageHolding(library.file))
        return releaseIn(wheel->version);
    const std::optional<Version> named =
        Version::parse(toText(machine.disk.real(library.file).filename()).section(".so.", 1));
    return named && named->count() > 2 ? named : std::nullopt;
}

QStringList namesOf(const std::vector<MissingLibrary>& libraries) {
    QStringList names;
    for (const MissingLibrary& library : libraries)
        names << toText(library.name);
    return names;
}

bool isAskedByCudnn(const MissingLibrary& library) {
    return library.asker.filename().native().starts_with("libcudnn");
}

bool isOfCuda(const MissingLibrary& library) {
    return packagedWith(library.name) != nullptr;
}

/// One finding for all the required libraries that are missing and pass the test.
Findings absenceOf(const Run& run, bool (*isMeant)(const MissingLibrary&)) {
    std::vector<MissingLibrary> absent = run.prediction.missing();
    std::erase_if(absent, std::not_fn(isMeant));
    if (absent.empty())
        return {};
    const QString names = namesOf(absent).join(", ");
    const Path spares = absent.front().spare.parent_path();
    const bool allAreHere = std::ranges::none_of(absent, [](const MissingLibrary& one) { return one.spare.empty(); });
    Finding finding =
        run.fault(kinds::dependencyMissing, phrase(Text::tr("%1 needs %2, and does not find it."), run.who(), names));
    if (allAreHere) {
        finding.summary =
            phrase(Text::tr("%1 needs %2. That is in %3, where it does not look."), run.who(), names, spares);
        finding.paths = {spares};
    }
    finding.subject << namesOf(absent);
    return {finding};
}

Findings checkCudaIsFound(const Run& run) {
    const auto isAskedByItself = [](const MissingLibrary& one) { return isOfCuda(one) && !isAskedByCudnn(one); };
    return std::ranges::any_of(run.prediction.missing(), isAskedByItself) ? absenceOf(run, isOfCuda) : Findings();
}

Findings checkCudnnFindsItsOwn(const Run& run) {
    return absenceOf(run, isAskedByCudnn);
}

Findings checkOthersAreFound(const Run& run) {
    return absenceOf(run, [](const MissingLibrary& one) { return !isOfCuda(one) && !isAskedByCudnn(one); });
}

/// Nothing unless the library is of another CUDA than the need.
Findings ofAnotherCuda(const LoadedLibrary& library, const Run& run) {
    const std::optional<int> itsCuda = cudaMajorOf(library.file, run.machine);
    if (!itsCuda || !run.need.cudaMajor || itsCuda == run.need.cudaMajor)
        return {};
    return {run.faultOf(library, kinds::dependencyMismatch,
                        phrase(Text::tr("%1 is built for CUDA %2, and gets %3 of CUDA %4."), run.who(),
                               *run.need.cudaMajor, library.file, *itsCuda))};
}

Findings checkLibrariesAreWhole(const Run& run) {
    for (const LoadedLibrary& library : run.prediction.libraries) {
        const bool hasAnotherRule = isCudnnName(library.name) && library.file != run.need.bundledMain;
        const bool isInterpreter = library.file == run.need.chain.back();
        if (run.machine.disk.elf(library.file).isDamaged() && !hasAnotherRule && !isInterpreter)
            return {run.faultOf(library, kinds::fileDamaged,
                                phrase(Text::tr("%1 gets %2, which is damaged."), run.who(), library.file))};
    }
    return {};
}

Findings checkLibrariesAreReal(const Run& run) {
    for (const LoadedLibrary& library : run.prediction.libraries) {
        if (isStubsFolder(library.file.parent_path()) && cudaLibraryNamed(library.name) != nullptr)
            return {run.faultOf(library, kinds::dependencyMismatch,
                                phrase(Text::tr("%1 gets %2, which only stands in for the real library while linking."),
                                       run.who(), library.file))};
        // A name with a number keeps another CUDA's library out. A plain one does not.
        if (Findings found = isPlainName(library.name) ? ofAnotherCuda(library, run) : Findings(); !found.empty())
            return found;
    }
    return {};
}

Findings olderThanDemanded(const Run& run) {
    for (const LoadedLibrary& library : run.prediction.libraries)
        if (const Requirement* demand = demandMissedBy(library, run.need, run.program, run.machine))
            return {
                run.faultOf(library, kinds::dependencyMismatch,
                            phrase(Text::tr("%1 asks for %2, and gets release %3 in %4."), run.who(), demand->text(),
                                   *releaseOf(library, run.program, run.machine), library.file.parent_path()))};
    return {};
}

Findings checkVersionsThatItChecks(const Run& run) {
    return run.need.checksVersions ? olderThanDemanded(run) : Findings();
}

/// A library that works for now, though it is of another CUDA or older than the framework asks for.
Findings checkDoubtfulLibraries(const Run& run) {
    Findings findings;
    for (const LoadedLibrary& library : run.prediction.libraries) {
        const CudaLibrary* row = cudaLibraryNamed(library.name);
        if (findings.empty() && row != nullptr && row->cudaMajorsOf(library.name).size() > 1)
            findings = ofAnotherCuda(library, run);
    }
    if (findings.empty())
        findings = olderThanDemanded(run);
    for (Finding& finding : findings)
        finding.severity = run.program.isInFocus() ? Severity::Warning : Severity::Info;
    return findings;
}

Findings checkOptionalLibraries(const Run& run) {
    const QStringList names = namesOf(run.prediction.missing(Importance::ForSomeFeatures));
    if (names.isEmpty() || !run.program.isInFocus())
        return {};
    Finding finding =
        run.fault(kinds::dependencyMissing, phrase(Text::tr("%1 does not find %2, which it opens for some features."),
                                                   run.who(), names.join(", ")));
    finding.subject << names;
    finding.severity = Severity::Warning;
    if (librariesOfUse(run.prediction, run.machine).empty()) {
        finding.severity = Severity::Info;
        finding.advice = Text::tr("Only work on several GPUs needs it.");
    }
    return {finding};
}

/// A program outside Python that opens CUDA by name goes on without it, on the CPU. One library may be an idle try.
Findings checkItsCudaIsHere(const Run& run) {
    const auto& [need, prediction, program, machine] = run;
    const auto isOfCore = [](const auto& library) {
        const CudaLibrary* row = cudaLibraryNamed(library.name);
        return row != nullptr && !row->isOptional;
    };
    std::vector<MissingLibrary> absent = prediction.missing(Importance::Probed);
    std::erase_if(absent, std::not_fn(isOfCore));
    if (program.isPython() || !need.cudaMajor || absent.empty() || machine.toolkitOfMajor(*need.cudaMajor) != nullptr ||
        std::ranges::any_of(prediction.libraries, isOfCore))
        return {};
    const Toolkit* other = machine.selected();
    if (absent.size() == 1 && (other == nullptr || machine.driver.gpus.empty()))
        return {};
    Finding finding = run.fault(
        kinds::wrongCuda, phrase(Text::tr("%1 is built for CUDA %2, which is not installed. It went on without %3."),
                                 run.who(), *need.cudaMajor, namesOf(absent).join(", ")));
    finding.subject << namesOf(absent);
    finding.effect = Text::tr("It does not use the GPU.");
    finding.advice = other != nullptr ? phrase(Text::tr("Install its build for %1, or install CUDA %2 beside that."),
                                               other->title(), *need.cudaMajor)
                                      : phrase(Text::tr("Install CUDA %1 for it."), *need.cudaMajor);
    return {finding};
}

Findings checkProbes(const Run& run) {
    Findings findings;
    for (const QString& name : namesOf(run.prediction.missing(Importance::Probed))) {
        Finding& note = findings.emplace_back(
            run.fault(kinds::dependencyMissing,
                      phrase(Text::tr("%1 looked for %2, and did not find it."), run.need.title, name)));
        note.subject << name;
        note.severity = Severity::Info;
        note.advice = Text::tr("That is no fault if it can do without.");
    }
    return findings;
}

const Rule absentCuda{checkCudaIsFound, Rule::Scope::EveryRun, {&rules::absentCudnn}};
// The right cuDNN may well ask for other libraries.
const Rule absentForCudnn{checkCudnnFindsItsOwn, Rule::Scope::EveryRun, {&absentCuda, &rules::unfitCudnn}};
const Rule absentOthers{checkOthersAreFound, Rule::Scope::EveryRun, {&rules::lostFiles}};
const Rule wholeLibraries{checkLibrariesAreWhole, Rule::Scope::EveryRun, {&rules::lostFiles}};
const Rule checkedVersions{checkVersionsThatItChecks, Rule::Scope::EveryRun, {&rules::unmetCudaImport}};
const Rule doubtfulLibraries{checkDoubtfulLibraries, Rule::Scope::WorkingRun, {&rules::launcher}};
const Rule optionalLibraries{checkOptionalLibraries, Rule::Scope::WorkingRun, {&rules::launcher}};
const Rule itsCuda{checkItsCudaIsHere, Rule::Scope::WorkingRun, {&rules::launcher}};
const Rule probes{checkProbes, Rule::Scope::WorkingRun, {&itsCuda}};

} // namespace

const Requirement* demandMissedBy(const LoadedLibrary& library, const Need& need, const Program& program,
                                  const Machine& machine) {
    const CudaLibrary* row = cudaLibraryNamed(library.name);
    if (row == nullptr || row->isOptional || !need.cudaMajor)
        return nullptr;
    const Requirement* demand = need.requirementOf(row->wheelFor(*need.cudaMajor));
    const std::optional<Version> release = releaseOf(library, program, machine);
    // Only the first two numbers say what a library can do.
    const bool isOlder = demand != nullptr && demand->least && release && release->first(2) < demand->least->first(2);
    return isOlder ? demand : nullptr;
}

const Rule rules::unfitCudaLibrary{checkLibrariesAreReal, Rule::Scope::EveryRun, {&wholeLibraries}};

const Family cudaLibraryFamily{{&kinds::dependencyMismatch},
                               {&absentCuda, &absentForCudnn, &absentOthers, &wholeLibraries, &rules::unfitCudaLibrary,
                                &checkedVersions, &doubtfulLibraries, &optionalLibraries, &itsCuda, &probes}};

} // namespace core

// Is the cuDNN that a framework or program gets whole, of one release, and fit for it? In these sentences, %1 is who
// needs it.

#include "core/cudnn/comparison.h"
#include "core/cudnn/support.h"
#include "core/diagnosis/programs/cudnn_presence.h"
#include "core/diagnosis/programs/needs.h"

namespace core {

const FaultKind kinds::tooOld{
    .code = "too-old",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The program was built for a newer cuDNN than it gets."),
    .effect = QT_TRANSLATE_NOOP("Text", "It reports a cuDNN version mismatch, and stops or runs on the CPU."),
    .dependsOnPath = true};

const FaultKind kinds::wheelLeak{
    .code = "wheel-leak",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "The cuDNN wheel picks up a part from the system's copy."),
    .effect = QT_TRANSLATE_NOOP("Text", "Programs stop with \"undefined symbol\" or a sub-library version mismatch."),
    .dependsOnPath = true};

namespace {

std::vector<ResolvedLibrary> cudnnFilesOf(const Prediction& prediction) {
    std::vector<ResolvedLibrary> files = prediction.parts;
    if (prediction.main)
        files.insert(files.begin(), *prediction.main);
    return files;
}

/// The library that the parts must match. A framework's own renamed libcudnn is made to take those of any release.
const ResolvedLibrary& leaderOf(const Run& run) {
    return run.need.bundledMain.empty() ? *run.prediction.main : *run.prediction.copy();
}

Finding blaming(const ResolvedLibrary& library, Finding finding) {
    finding.culprit = library.folder();
    return finding;
}

Findings checkNames(const Run& run) {
    const std::vector<ResolvedLibrary> files = cudnnFilesOf(run.prediction);
    const ResolvedLibrary* bad = findIf(files, std::mem_fn(&ResolvedLibrary::isMisnamed));
    if (bad == nullptr)
        return {};
    const QString summary =
        phrase(Text::tr("%1 needs %2, and gets %3 under that name."), run.who(), run.need.text(), bad->file);
    return {
        blaming(*bad, run.fault(run.need.opensPlainName ? kinds::wrongMajor : kinds::falseLink, summary, {bad->file}))};
}

Findings checkCudnnIsWhole(const Run& run) {
    const std::vector<ResolvedLibrary> files = cudnnFilesOf(run.prediction);
    const ResolvedLibrary* bad = findIf(files, std::mem_fn(&ResolvedLibrary::isDamaged));
    if (bad == nullptr)
        return {};
    const QString summary = phrase(Text::tr("%1 gets %2, which is damaged."), run.who(), bad->file);
    return {blaming(*bad, run.fault(kinds::fileDamaged, summary, {bad->file}))};
}

/// libcudnn 9 only hands calls on, so a framework works when all the parts come from one later release. That is how
/// PyTorch 2.4 runs under the usual LD_LIBRARY_PATH line, until the toolkit's cuDNN changes.
bool runsLaterRelease(const Run& run) {
    const Prediction& prediction = run.prediction;
    if (!run.program.isPython() || run.need.major < 9 || prediction.parts.empty() || !run.need.bundledMain.empty())
        return false;
    const ResolvedLibrary& copy = *prediction.copy();
    const auto isOfThatCopy = [&](const ResolvedLibrary& part) { return isSameBuild(part, copy); };
    const bool isLater = prediction.main->version && copy.version >= prediction.main->version;
    const bool isComplete = prediction.missingParts.empty() && prediction.missing().empty();
    const bool suitsDriver = !copy.cudaMajor || !driversObjectionTo(*copy.cudaMajor, run.machine.driver);
    return !isOfThatCopy(*prediction.main) && std::ranges::all_of(prediction.parts, isOfThatCopy) && isLater &&
           isComplete && suitsDriver;
}

Findings checkOneRelease(const Run& run) {
    if (run.prediction.parts.empty() || runsLaterRelease(run))
        return {};
    const ResolvedLibrary& leader = leaderOf(run);
    const ResolvedLibrary* part =
        findIf(run.prediction.parts, [&](const ResolvedLibrary& one) { return !isSameBuild(one, leader); });
    if (part == nullptr)
        return {};
    const bool hasThatPart = run.machine.disk.isFile(leader.folder() / LibraryName{part->stem}.soname(run.need.major));
    const bool leaks = !hasThatPart && leader.owner.manager == Manager::Pip;
    //: %1 is a framework, %2 and %5 are releases, %3 and %6 their folders, and %4 a library.
    const QString summary = phrase(Text::tr("%1 gets %2 from %3, but %4 of %5 from %6."), run.who(), titleOf(leader),
                                   leader.folder(), part->stem, titleOf(*part), part->folder());
    return {blaming(
        *part, run.fault(leaks ? kinds::wheelLeak : kinds::mixedVersions, summary, {leader.folder(), part->folder()}))};
}

Findings checkAllParts(const Run& run) {
    if (run.prediction.missingParts.empty())
        return {};
    const ResolvedLibrary& leader = leaderOf(run);
    const QString part = toText(run.prediction.missingParts.front());
    Finding finding = run.fault(
        kinds::partMissing,
        phrase(Text::tr("%1 gets %2 from %3, but not its part %4."), run.who(), titleOf(leader), leader.folder(), part),
        {leader.folder()});
    finding.subject << part;
    return {blaming(leader, finding)};
}

Findings checkRelease(const Run& run) {
    const Need& need = run.need;
    const ResolvedLibrary* copy = run.prediction.copy();
    if (copy == nullptr)
        return {};
    const bool isTooOld = compare(copy->build(), {.version = need.least}) == Standing::Older;
    // A build for another CUDA does run where it finds that CUDA's cuBLAS.
    const bool failsOnItsCuda = compare(copy->build(), {.cudaMajor = need.cudaMajor}) == Standing::OtherCuda &&
                                !run.prediction.missing().empty();
    if (!isTooOld && !failsOnItsCuda)
        return {};

    const FaultKind* kind = failsOnItsCuda ? &kinds::wrongCuda : &kinds::tooOld;
    if (lacksWheel(run))
        kind = &kinds::wheelMissing;
    else if (need.best && copy->owner.manager != Manager::Pip)
        kind = &kinds::shadowed;
    QString got = titleOf(*copy);
    if (copy->cudaMajor)
        got = phrase(Text::tr("%1 for CUDA %2"), got, *copy->cudaMajor);
    const QString summary =
        phrase(Text::tr("%1 needs %2, and gets %3 from %4."), run.who(), need.text(), got, copy->folder());
    return {blaming(*copy, run.fault(*kind, summary, {copy->folder()}))};
}

/// A compiled program's copy is the business of the driver's rule.
Findings checkGpuIsSupported(const Run& run) {
    const ResolvedLibrary* copy = run.prediction.copy();
    const Gpu* gpu = run.machine.driver.newestGpu();
    const std::optional<Version> dropped = gpu != nullptr ? firstReleaseWithout(*gpu) : std::nullopt;
    if (copy == nullptr || !run.program.isPython() || !dropped || copy->version < dropped)
        return {};
    const QString summary =
        phrase(Text::tr("%1 gets %2, which no longer supports the %3."), run.who(), titleOf(*copy), gpu->name);
    return {blaming(*copy, run.fault(kinds::gpuUnsupported, summary, {copy->folder()}))};
}

Findings checkOwnRelease(const Run& run) {
    if (!runsLaterRelease(run))
        return {};
    const ResolvedLibrary& own = *run.prediction.main;
    const ResolvedLibrary& copy = *run.prediction.copy();
    //: %1 is a framework, %2 and %4 are releases, and %3 is a folder.
    const QString summary = phrase(Text::tr("%1 runs on %2 from %3, and not on the %4 that it came with."), run.who(),
                                   titleOf(copy), copy.folder(), titleOf(own));
    Finding finding = run.fault(kinds::shadowed, summary, {own.folder(), copy.folder()});
    finding.severity = Severity::Warning;
    finding.effect = Text::tr("That works for now, but not once that other cuDNN is replaced by an older one.");
    return {blaming(copy, finding)};
}

/// Whichever of two frameworks is imported second gets the first one's libcudnn, with parts of its own copy.
Findings checkCompany(const Run& run) {
    const auto& [need, prediction, program, machine] = run;
    const ResolvedLibrary* own = prediction.copy();
    if (!program.isPython() || own == nullptr)
        return {};
    for (const Need& other : program.needs) {
        const ResolvedLibrary* theirs = other.inTerminal.copy();
        const bool sharesProcess = other.libraryPath == need.libraryPath && !other.isBystander &&
                                   (!program.isTraced || other.observed == need.observed);
        const bool areRivals =
            sharesProcess && theirs != nullptr && other.major == need.major && !isSameBuild(*own, *theirs);
        const bool isBorrower =
            areRivals && (!isWithin(own->file, program.prefix) || isWithin(theirs->file, program.prefix));
        if (!isBorrower || errorOf({other, other.inTerminal, program, machine}))
            continue;
        //: %1 and %4 are frameworks, %2 and %5 releases, and %3 and %6 their folders.
        const QString summary =
            phrase(Text::tr("%1 gets %2 from %3, and %4 gets %5 from %6. One process cannot hold both."), run.who(),
                   titleOf(*own), own->folder(), other.title, titleOf(*theirs), theirs->folder());
        return {blaming(*own, run.fault(kinds::mixedVersions, summary, {theirs->folder(), own->folder()}))};
    }
    return {};
}

// One copy is one cause, and another copy its one cure. So only the first that is wrong with it is told.
const Rule cudnnNames{checkNames, Rule::Scope::EveryRun, {&rules::absentCudnn}};
const Rule wholeCudnn{checkCudnnIsWhole, Rule::Scope::EveryRun, {&cudnnNames}};
const Rule oneRelease{checkOneRelease, Rule::Scope::EveryRun, {&wholeCudnn}};
const Rule allParts{checkAllParts, Rule::Scope::EveryRun, {&oneRelease}};
const Rule fittingRelease{checkRelease, Rule::Scope::EveryRun, {&allParts}};
const Rule ownRelease{checkOwnRelease, Rule::Scope::EveryRun, {&rules::unfitCudnn}};

} // namespace

const Rule rules::unfitCudnn{checkGpuIsSupported, Rule::Scope::EveryRun, {&fittingRelease}};
const Rule rules::company{checkCompany, Rule::Scope::WorkingRun};

const Family cudnnFilesFamily{{&kinds::tooOld, &kinds::wheelLeak},
                              {&cudnnNames, &wholeCudnn, &oneRelease, &allParts, &fittingRelease, &rules::unfitCudnn,
                               &ownRelease, &rules::company}};

} // namespace core

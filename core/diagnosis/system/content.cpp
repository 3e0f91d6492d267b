// Are the libraries themselves whole, for this CPU, and of one release?

#include "core/cudnn/jetpack.h"
#include "core/diagnosis/system/content_cure.h"
#include "core/diagnosis/system/main_copy.h"

namespace core {

namespace kinds {
const FaultKind wrongArchitecture{
    .code = "wrong-architecture",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "cuDNN was downloaded for another processor, such as Arm in place of x86_64."),
    .effect = QT_TRANSLATE_NOOP(
        "Text", "The linker says \"skipping incompatible libcudnn.so\", then \"cannot find -lcudnn\".")};
const FaultKind fileDamaged{
    .code = "file-damaged",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "A file of cuDNN is empty, cut short or altered."),
    .effect =
        QT_TRANSLATE_NOOP("Text", "Programs stop with \"file too short\" or \"Bus error\", or give wrong results.")};
const FaultKind partMissing{.code = "part-missing",
                            .stage = Stage::Cudnn,
                            .meaning = QT_TRANSLATE_NOOP("Text", "One of cuDNN's sub-libraries is missing."),
                            .effect = QT_TRANSLATE_NOOP("Text", "Programs start, then abort when they first need it.")};
const FaultKind mixedVersions{
    .code = "mixed-versions",
    .stage = Stage::Cudnn,
    .meaning = QT_TRANSLATE_NOOP("Text", "The program gets parts of two cuDNN releases."),
    .effect = QT_TRANSLATE_NOOP("Text", "Programs stop with \"undefined symbol\" or a sub-library version mismatch.")};
} // namespace kinds

namespace {

Finding foreignFiles(const Installation& copy, const Platform& platform) {
    Finding finding{&kinds::wrongArchitecture};
    Cpu cpu = Cpu::Unknown;
    for (const auto& [stem, file] : copy.realFiles) {
        if (file.elf.isForeign) {
            finding.paths.push_back(file.path);
            cpu = file.elf.cpu;
        }
    }
    //: %1 and %2 are processors, %3 is a list of files, and %4 their folder.
    finding.summary = phrase(Text::tr("Built for %1, but this machine is %2: %3 in %4."), nameOf(cpu),
                             nameOf(platform.cpu), fileNamesOf(finding.paths), copy.folder);
    if (finding.paths.empty() && copy.isForOtherPlatform) {
        finding.paths = {copy.folder};
        //: %1 is a release, and %2 its folder.
        finding.summary = describeOtherAudience(phrase(Text::tr("%1 in %2"), copy.title(), copy.folder), platform);
        finding.effect =
            Text::tr("It loads, and then fails with \"no kernel image\" or CUDNN_STATUS_EXECUTION_FAILED.");
    }
    return finding;
}

Finding damagedFiles(const Installation& copy) {
    Finding finding{&kinds::fileDamaged};
    for (const auto& [stem, file] : copy.realFiles)
        if (file.elf.isDamaged() && !file.elf.isForeign)
            finding.paths.push_back(file.path);
    append(finding.paths, copy.headers.damaged);
    //: %1 is a list of files, %2 a release such as "cuDNN 9.20.0", and %3 a folder.
    finding.summary = phrase(Text::tr("Empty, cut short or overwritten: %1 of %2 in %3."), fileNamesOf(finding.paths),
                             copy.title(), copy.folder);
    return finding;
}

Finding alteredFiles(const Installation& copy, const Findings& plainlyBad) {
    Finding finding{.kind = &kinds::fileDamaged, .paths = copy.altered};
    for (const Finding& other : plainlyBad)
        std::erase_if(finding.paths, [&](const Path& path) { return contains(other.paths, path); });
    finding.summary = phrase(Text::tr("Altered since it was installed: %1 of %2 in %3."), fileNamesOf(finding.paths),
                             copy.title(), copy.folder);
    return finding;
}

Finding missingParts(const Installation& copy) {
    Finding finding{&kinds::partMissing};
    for (const std::string& stem : copy.missingParts())
        finding.paths.push_back(copy.folder / LibraryName{stem}.soname(copy.major));
    //: %1 is a release, %2 its folder, and %3 a list of files.
    finding.summary = phrase(Text::tr("%1 in %2 lacks %3."), copy.title(), copy.folder, fileNamesOf(finding.paths));
    return finding;
}

/// Only parts that this release needs. One that it does not have at all is a leftover, which the link rule takes away.
Finding partsOfAnotherRelease(const Installation& copy) {
    Installation ownParts = copy;
    std::erase_if(ownParts.realFiles, [&](const auto& entry) { return copy.isOfAnotherRelease(entry.second); });
    Finding finding{&kinds::mixedVersions};
    for (const auto& [stem, file] : copy.realFiles)
        if (contains(ownParts.missingParts(), stem))
            finding.paths.push_back(file.path);
    finding.summary = phrase(Text::tr("%1 in %2 has parts of another release: %3."), copy.title(), copy.folder,
                             fileNamesOf(finding.paths));
    return finding;
}

Findings checkContent(const Machine& machine, const Causes&) {
    Findings findings;
    for (const Installation* copy : maintainedCopies(machine)) {
        Findings possible{foreignFiles(*copy, machine.platform), damagedFiles(*copy)};
        append(possible, Findings{alteredFiles(*copy, possible), missingParts(*copy), partsOfAnotherRelease(*copy)});
        for (Finding& finding : possible) {
            finding.severity = severityIn(*copy, machine);
            if (!finding.paths.empty())
                findings.push_back(curedByContent(finding, *copy, Lacking::Libraries, machine));
        }
    }
    return findings;
}

} // namespace

const Rule rules::content{checkContent};
const Family contentFamily{{&kinds::wrongArchitecture, &kinds::fileDamaged, &kinds::partMissing, &kinds::mixedVersions},
                           {&rules::content}};

} // namespace core

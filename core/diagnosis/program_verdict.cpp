#include "core/diagnosis/program_verdict.h"

#include "core/system/files.h"

namespace core {
namespace {

QString titleOf(const ResolvedLibrary& served) {
    return served.version ? phrase("cuDNN %1", *served.version) : "cuDNN";
}

bool isSameBuild(const ResolvedLibrary& a, const ResolvedLibrary& b) {
    return a.version && b.version ? a.version == b.version && a.cudaMajor == b.cudaMajor : a.folder() == b.folder();
}

ProgramFault notFound(const Need& need, const Program& program, const Machine& machine, const QString& who) {
    if (lacksWheel(need, program))
        return {Code::WheelMissing,
                phrase(need.best && need.best->owner.manager == Manager::Pip
                           ? Text::tr("%1 requires the wheel %2, which is in another folder than it looks in.")
                           : Text::tr("%1 requires the wheel %2, which is not installed."),
                       who, need.requirement->wheel),
                {need.site}};
    if (need.best)
        return {Code::NotOnPath,
                phrase(Text::tr("%1 needs %2. That is in %3, where it does not look."), who, need.text(),
                       need.best->folder),
                {need.best->folder}};
    if (!program.wheelFolders.empty() ||
        anyOf(machine.installations, [&](const Installation& one) { return one.major != need.major; }))
        return {Code::WrongMajor,
                phrase(Text::tr("%1 needs %2, and has only another cuDNN within reach."), who, need.text()),
                {}};
    return {Code::NotInstalled, phrase(Text::tr("%1 needs %2, which is not installed."), who, need.text()), {}};
}

std::optional<ProgramFault> faultOfFiles(const Prediction& prediction, const Need& need, const QString& who) {
    const ResolvedLibrary& leader = need.bundledMain.empty() ? *prediction.main : *prediction.copy();
    std::vector<ResolvedLibrary> files = prediction.parts;
    files.insert(files.begin(), *prediction.main);
    if (const ResolvedLibrary* bad = findIf(files, [](const ResolvedLibrary& one) { return one.isMisnamed; }))
        return ProgramFault{Code::FalseLink,
                            phrase(Text::tr("%1 needs %2, and gets %3 under that name."), who, need.text(), bad->file),
                            {bad->file}};
    if (const ResolvedLibrary* bad = findIf(files, [](const ResolvedLibrary& one) { return one.isDamaged; }))
        return ProgramFault{
            Code::FileDamaged, phrase(Text::tr("%1 gets %2, which is damaged."), who, bad->file), {bad->file}};
    if (const ResolvedLibrary* stranger =
            findIf(prediction.parts, [&](const ResolvedLibrary& one) { return !isSameBuild(one, leader); })) {
        const bool hasOwn = isFile(leader.folder() / LibraryName{stranger->stem}.soname(need.major));
        return ProgramFault{!hasOwn && leader.owner.manager == Manager::Pip ? Code::WheelLeak : Code::MixedVersions,
                            phrase(Text::tr("%1 gets %2 from %3, but %4 of %5 from %6."), who, titleOf(leader),
                                   leader.folder(), stranger->stem, titleOf(*stranger), stranger->folder()),
                            {leader.folder(), stranger->folder()}};
    }
    if (!prediction.missingParts.empty())
        return ProgramFault{Code::PartMissing,
                            phrase(Text::tr("%1 gets %2 from %3, but not its part %4."), who, titleOf(leader),
                                   leader.folder(), prediction.missingParts.front()),
                            {leader.folder()}};
    return std::nullopt;
}

} // namespace

bool lacksWheel(const Need& need, const Program& program) {
    return need.requirement && !need.requirement->isOptional &&
           !isFile(need.site / "nvidia/cudnn/lib" / need.soname()) &&
           !anyOf(program.needs, [&](const Need& other) { return other.requirement && other.major != need.major; });
}

std::optional<ProgramFault> faultOf(const Prediction& prediction, const Need& need, const Program& program,
                                    const Machine& machine) {
    const QString who = program.isPython()
                            ? phrase(Text::tr("%1 in %2"), need.title, machine.caller.shortened(program.prefix))
                            : need.title;
    if (!prediction.main || (!need.bundledMain.empty() && prediction.parts.empty()))
        return notFound(need, program, machine, who);
    if (auto fault = faultOfFiles(prediction, need, who))
        return fault;
    const ResolvedLibrary& copy = *prediction.copy();
    const QString gets =
        phrase(Text::tr("%1 needs %2, and gets %3 from %4."), who, need.text(),
               copy.cudaMajor ? phrase(Text::tr("%1 for CUDA %2"), titleOf(copy), *copy.cudaMajor) : titleOf(copy),
               copy.folder());
    // A build for another CUDA does run where it finds that CUDA's cuBLAS.
    const bool otherCuda =
        need.cudaMajor && copy.cudaMajor && copy.cudaMajor != need.cudaMajor && !prediction.missingLibraries.empty();
    if ((copy.version && copy.version < need.least) || otherCuda)
        return ProgramFault{lacksWheel(need, program)                         ? Code::WheelMissing
                            : need.best && copy.owner.manager != Manager::Pip ? Code::Shadowed
                            : otherCuda                                       ? Code::WrongCuda
                                                                              : Code::TooOld,
                            gets,
                            {copy.folder()}};
    if (!prediction.missingLibraries.empty())
        return ProgramFault{Code::DependencyMissing,
                            phrase(Text::tr("%1 needs %2, which the loader does not find."), who,
                                   prediction.missingLibraries.front().name),
                            {}};
    return std::nullopt;
}

std::vector<ProgramRow> programRows(const Machine& machine) {
    std::vector<ProgramRow> rows;
    for (const Program& program : machine.programs) {
        const QString place = toText(machine.caller.shortened(program.location()));
        if (program.needs.empty())
            rows.push_back({&program, nullptr, place, "–", "–", "–", Text::tr("does not use cuDNN")});
        for (const Need& need : program.needs) {
            const ResolvedLibrary* copy = need.inTerminal.missingParts.empty() ? need.inTerminal.copy() : nullptr;
            const auto fault = faultOf(need.inTerminal, need, program, machine);
            const bool onlyInTerminal = !fault && faultOf(need.fromLauncher, need, program, machine);
            rows.push_back({&program, &need, place, phrase("%1: %2", need.title, need.text()),
                            copy != nullptr ? titleOf(*copy) : Text::tr("none"),
                            copy != nullptr ? toText(machine.caller.shortened(copy->folder())) : "–",
                            fault            ? Text::tr("will fail")
                            : onlyInTerminal ? Text::tr("works only from a terminal")
                                             : Text::tr("should work"),
                            fault            ? std::optional(fault->code)
                            : onlyInTerminal ? std::optional(Code::LauncherEnvironment)
                                             : std::nullopt});
        }
    }
    return rows;
}

} // namespace core

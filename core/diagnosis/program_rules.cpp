// Does each environment and program get the cuDNN that it needs, and what is the narrowest cure?

#include "core/base/quoting.h"
#include "core/diagnosis/program_verdict.h"
#include "core/diagnosis/rules.h"
#include "core/diagnosis/search_order.h"

namespace core {
namespace {

QString pipAdvice(const Program& program, const QString& arguments) {
    return phrase(Text::tr("Run: %1"), program.pipInstall + " " + arguments);
}

/// The command of the manager whose files are at fault; empty if no manager is concerned.
QString managersAdvice(Code code, const Prediction& prediction, const Need& need, const Program& program) {
    const ResolvedLibrary* copy = prediction.main && need.bundledMain.empty() ? &*prediction.main : prediction.copy();
    const Ownership owner = copy != nullptr ? copy->owner : Ownership();
    const bool isOwn = program.isPython() && !owner.environment.empty();
    const bool contentIsBad = code == Code::FileDamaged || code == Code::PartMissing;
    if (code == Code::WheelLeak && copy != nullptr && copy->version && copy->version->startsWith({9, 20}))
        return pipAdvice(program, toText(shellQuoted(owner.package + ">=9.21"))) + " " +
               Text::tr("That release has the part itself. Or remove the system's copy, or make it the same release.");
    if (owner.isPackaged() && (contentIsBad || code == Code::WheelLeak))
        return phrase(Text::tr("Run: %1"), owner.reinstallCommand);
    if (isOwn && owner.manager == Manager::Conda && (code == Code::TooOld || code == Code::WrongCuda))
        return phrase(Text::tr("Run: %1"),
                      phrase("conda install -p %1 'cudnn>=%2,<%3'", shellWord(program.prefix.native()),
                             need.least.value_or(Version{need.major}), need.major + 1));
    const bool wheelIsAbsent = code == Code::WheelMissing && !(need.best && need.best->owner.manager == Manager::Pip);
    if (need.requirement && (wheelIsAbsent || (isOwn && (code == Code::TooOld || code == Code::WrongCuda))))
        return pipAdvice(program, "--force-reinstall --no-deps " +
                                      toText(shellQuoted(need.requirement->wheel + need.requirement->specifier)));
    if (code == Code::DependencyMissing && program.isPython() && prediction.missingLibraries.front().spare.empty()) {
        const QString library = toText(prediction.missingLibraries.front().name).section('.', 0, 0).mid(3).remove("Lt");
        const QString wheel = library == "cudart" ? "cuda-runtime" : library == "nvrtc" ? "cuda-nvrtc" : library;
        const int cuda = (copy != nullptr && copy->cudaMajor ? copy->cudaMajor : need.cudaMajor).value_or(12);
        // From CUDA 13 these wheels have no suffix.
        return pipAdvice(program, cuda >= 13 ? "nvidia-" + wheel : phrase("nvidia-%1-cu%2", wheel, cuda));
    }
    return {};
}

/// A preloaded file answers only to its SONAME, so these take links where cuDNN itself looks.
void addPlainNames(Finding& finding, const Need& need, const Program& program) {
    if (need.best && isWithin(need.best->folder, program.prefix) &&
        contains(split(need.best->realFiles.rbegin()->second.elf.searchPath, ":"), "$ORIGIN"))
        for (const MissingLibrary& missing : need.plainNames)
            finding.remedies.emplace_back(remedy::PlainName{{need.best->folder / missing.name, missing.spare}});
}

void addCure(Finding& finding, const Prediction& prediction, const Need& need, const Program& program,
             const Machine& machine) {
    const Need* rival = findIf(program.needs, [&](const Need& other) {
        return other.major == need.major && need.requirement && other.requirement &&
               !need.requirement->canHoldWith(*other.requirement);
    });
    if (rival != nullptr && (finding.code == Code::TooOld || finding.code == Code::WrongCuda)) {
        finding.action = phrase(
            Text::tr("It asks for %1 and %2 for %3, which cannot both hold. Give each an environment of its own."),
            need.requirement->wheel + need.requirement->specifier, rival->title,
            rival->requirement->wheel + rival->requirement->specifier);
        return;
    }
    finding.action = managersAdvice(finding.code, prediction, need, program);
    if (!finding.action.isEmpty())
        return;
    if (anyOf(prediction.missingLibraries, [](const MissingLibrary& missing) { return missing.spare.empty(); }) &&
        finding.code == Code::DependencyMissing) {
        finding.action = Text::tr("It is part of the CUDA toolkit. Install the toolkit in full.");
    } else if (need.best && program.isPython()) {
        finding.action = phrase(Text::tr("Have this environment load %1 from %2, through one .pth file."),
                                need.best->title(), need.best->folder);
        finding.remedies.emplace_back(remedy::Serve{program.location(), need.major});
        addPlainNames(finding, need, program);
    } else if (need.best && finding.code == Code::NotOnPath && program.isAsked) {
        // No other copy answers to that name, so none is displaced.
        finding.action = Text::tr("Add that folder to the loader's search.");
        finding.remedies.emplace_back(remedy::Expose{need.best->folder, false});
    } else if (need.best) {
        finding.action = program.runAdvice();
    } else if (program.isAsked) {
        finding.action = phrase(Text::tr("Install %1 for it alone, beside what is there."), need.text());
        const Toolkit* toolkit = machine.selected();
        finding.remedies.emplace_back(
            remedy::Restore{{},
                            {},
                            Version{need.major},
                            need.cudaMajor || toolkit == nullptr ? need.cudaMajor : toolkit->major(),
                            {},
                            true,
                            program.location()});
    } else {
        finding.action = phrase(Text::tr("Run: %1"), "cudnn-setup repair " + program.option());
    }
}

void checkPlainNames(std::vector<Finding>& findings, const Need& need, const Program& program) {
    if (need.inTerminal.missingPlainNames.empty())
        return;
    const MissingLibrary& missing = need.inTerminal.missingPlainNames.front();
    Finding finding{Code::DependencyMissing,
                    Severity::Warning,
                    phrase(Text::tr("cuDNN 8 opens %1 by that plain name, and only %2 exists."), missing.name,
                           missing.spare.filename()),
                    {missing.spare, program.location()},
                    program.runAdvice()};
    addPlainNames(finding, need, program);
    if (!finding.remedies.empty())
        finding.action = phrase(Text::tr("Add the name as a link in %1."), need.best->folder);
    findings.push_back(finding);
}

/// It works for now, with a copy that it was not made for and that the next upgrade of the machine changes.
void checkBorrowedCopy(std::vector<Finding>& findings, const Need& need, const Program& program) {
    const ResolvedLibrary* copy = need.inTerminal.copy();
    if (lacksWheel(need, program) && !isWithin(copy->file, program.prefix) && copy->owner.manager != Manager::Pip)
        findings.push_back(
            {Code::WheelMissing,
             Severity::Warning,
             phrase(Text::tr("%1 requires the wheel %2, which is not installed."), need.title, need.requirement->wheel),
             {need.site, program.location()},
             managersAdvice(Code::WheelMissing, need.inTerminal, need, program)});
}

/// Whether the machine's own findings are the root cause.
bool sharesMachinesFault(const Diagnosis& diagnosis, const Need& need, const ProgramFault& fault) {
    const Installation* main = diagnosis.main;
    const bool hasOwn = need.best && !anyOf(diagnosis.machine.installations, [&](const Installation& one) {
                            return one.folder == need.best->folder && one.owner.environment.empty();
                        });
    const ResolvedLibrary* copy = need.inTerminal.copy();
    return main != nullptr && main->major == need.major && !(main->version && main->version < need.least) &&
           hasErrors(diagnosis.findings) && !hasOwn && fault.code != Code::WheelMissing &&
           fault.code != Code::WheelLeak && (copy == nullptr || copy->owner.environment.empty());
}

} // namespace

void checkPrograms(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    std::vector<Finding> findings;
    bool machineMatters = machine.asked() == nullptr;
    for (const Program& program : machine.programs) {
        if (!program.isAsked && machine.asked() != nullptr)
            continue;
        for (const Need& need : program.needs) {
            if (const auto fault = faultOf(need.inTerminal, need, program, machine)) {
                if (sharesMachinesFault(diagnosis, need, *fault)) {
                    machineMatters = true;
                    continue;
                }
                Finding& finding = findings.emplace_back(Finding{
                    fault->code, program.isAsked ? Severity::Error : Severity::Warning, fault->summary, fault->paths});
                const auto* entry = findIf(machine.judged.libraryPath, [&](const SearchFolder& one) {
                    return !fault->paths.empty() && one.real == fault->paths.back();
                });
                if (entry != nullptr)
                    finding.summary += " " + originOf(*entry, machine.caller);
                finding.paths.push_back(program.location());
                addCure(finding, need.inTerminal, need, program, machine);
            } else if (const auto later = faultOf(need.fromLauncher, need, program, machine)) {
                // It is a trap only where something is known to start it that way.
                Finding& finding = findings.emplace_back(Finding{
                    Code::LauncherEnvironment,
                    program.kernels.empty() && !program.isAsked ? Severity::Info : Severity::Warning,
                    Text::tr("It works from a terminal, but not from an IDE or Jupyter:") + " " + later->summary,
                    {program.location()}});
                for (const Kernel& kernel : program.kernels)
                    finding.paths.push_back(kernel.file);
                finding.action = program.runAdvice();
                if (need.best && program.isPython() && finding.severity == Severity::Warning)
                    addCure(finding, need.fromLauncher, need, program, machine);
            } else {
                checkBorrowedCopy(findings, need, program);
                checkPlainNames(findings, need, program);
            }
        }
    }
    // Someone who asks about one program is not told of faults that do not reach it.
    if (!machineMatters)
        std::erase_if(diagnosis.findings, [](const Finding& one) {
            return one.code != Code::StubsOnPath && one.code != Code::Interrupted;
        });
    diagnosis.findings.insert(diagnosis.findings.end(), findings.begin(), findings.end());
}

} // namespace core

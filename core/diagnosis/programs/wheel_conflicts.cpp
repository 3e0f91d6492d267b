// Do two packages of an environment own the same files?

#include "core/diagnosis/programs/wheel_conflicts.h"

#include "core/diagnosis/programs/needs.h"
#include "core/diagnosis/programs/program_cure.h"

namespace core {
namespace {

const FaultKind wheelConflict{
    .code = "wheel-conflict",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "Two packages own the same files."),
    .effect = QT_TRANSLATE_NOOP("Text", "Installing one overwrites the other, and removing one breaks the other.")};

/// Two packages that write the same files.
struct Overlap {
    const Package* wanted = nullptr;
    const Package* twin = nullptr;
    bool isIntact = false;     ///< The files are still the wanted one's.
    bool twinIsNeeded = false; ///< By another framework.

    bool hasSprung() const { return !isIntact && !twinIsNeeded; }

    /// An overwritten wheel of NVIDIA's does not change what the framework is built for.
    bool causes(const Finding& fault) const {
        const bool isOfItsOwn =
            fault.is(kinds::systemTooOld) || (fault.is(kinds::frameworkBuild) && wanted->isNvidias());
        return hasSprung() && !isOfItsOwn;
    }
};

bool isNeeded(const Package& package, const Program& program) {
    const std::optional<int> cudaMajor = Requirement{.wheel = package.name}.cudaMajor();
    return std::ranges::any_of(program.needs, [&](const Need& need) {
        const bool isOfItsCuda = cudaMajor && need.cudaMajor == cudaMajor && !need.isBystander;
        return package.isNvidias() ? isOfItsCuda : need.package.name == package.name;
    });
}

std::vector<Overlap> overlapsIn(const Program& program, const Machine& machine) {
    std::vector<Overlap> overlaps;
    for (const Package& wanted : program.packages) {
        if (wanted.libraries.empty() || !isNeeded(wanted, program))
            continue;
        for (const Package& twin : program.packages) {
            const bool sharesFiles =
                twin.name != wanted.name && std::ranges::any_of(twin.libraries, [&](const RecordedLibrary& library) {
                    return wanted.lists(library.file);
                });
            const bool isKnown = std::ranges::any_of(
                overlaps, [&](const Overlap& known) { return known.wanted == &twin && known.twin == &wanted; });
            if (sharesFiles && !isKnown)
                overlaps.push_back({&wanted, &twin, holdsItsOwnFiles(wanted, machine.disk), isNeeded(twin, program)});
        }
    }
    return overlaps;
}

Finding conflictOf(const Overlap& overlap, const Program& program, const Machine& machine, const Causes& ofMachine) {
    const QString pattern = overlap.isIntact
                                ? Text::tr("%1 and %2 in %3 own the same files.")
                                : Text::tr("%1 and %2 in %3 own the same files, and the second has overwritten them.");
    Finding finding{
        .kind = &wheelConflict,
        .severity = overlap.hasSprung() && program.isInFocus() ? Severity::Error : Severity::Warning,
        .summary = phrase(pattern, overlap.wanted->name, overlap.twin->name, machine.caller.shortened(program.prefix)),
        .paths = {overlap.wanted->info, overlap.twin->info, program.location()},
        .program = program.location()};
    if (overlap.twinIsNeeded) {
        finding.advice =
            Text::tr("Your frameworks are built for different CUDA majors. Give each an environment of its own.");
        return finding;
    }
    addCureByPackages(finding, {.reinstalled = {overlap.wanted->name}, .removed = {overlap.twin->name}}, program);
    // Its cure takes in those of the faults that it hides.
    for (const Finding& fault : findingsOfNeeds(program, machine, ofMachine.findings))
        if (overlap.causes(fault) && finding.isCurable() && !fault.replacesFramework() && fault.restore() == nullptr)
            append(finding.remedies, fault.remedies);
    return finding;
}

Findings checkConflicts(const Machine& machine, const Causes& ofMachine) {
    Findings findings;
    for (const Program& program : machine.programs)
        if (isJudged(program, machine))
            for (const Overlap& overlap : overlapsIn(program, machine))
                findings.push_back(conflictOf(overlap, program, machine, ofMachine));
    return findings;
}

const Rule conflicts{checkConflicts, Rule::Scope::Program};

} // namespace

bool isSymptomOfConflict(const Finding& fault, const Program& program, const Machine& machine) {
    return std::ranges::any_of(overlapsIn(program, machine),
                               [&](const Overlap& overlap) { return overlap.causes(fault); });
}

bool holdsItsOwnFiles(const Package& package, const Disk& disk) {
    return !std::ranges::any_of(package.libraries, [&](const RecordedLibrary& library) {
        const installer::Node& now = disk.entryBehind(library.file).node;
        return now.size != library.size || (!now.sha256.empty() && now.sha256 != library.sha256);
    });
}

const Family wheelConflictFamily{{&wheelConflict}, {&conflicts}};

} // namespace core

#include "core/diagnosis/programs/frameworks.h"

#include "core/cudnn/support.h"
#include "core/diagnosis/driver/driver.h"
#include "core/diagnosis/programs/program_cure.h"

namespace core {
namespace {

/// Code for sm_80 runs on 8.6 too, but on no 9.0.
bool hasCodeFor(const Gpu& gpu, const Need& need) {
    constexpr int firstCudaWithoutVolta = 13;
    const FrameworkBuild& build = need.build;
    if (build.architectures.empty())
        return need.cudaMajor < firstCudaWithoutVolta || gpu.capability >= Version{7, 5};
    return (build.portableFrom && build.portableFrom <= gpu.capability) ||
           std::ranges::any_of(build.architectures, [&](const Version& code) {
               return code.major() == gpu.capability.major() && code <= gpu.capability;
           });
}

bool wouldRunHere(const FrameworkBuild::Other& build, const Driver& driver) {
    const Gpu* gpu = driver.newestGpu();
    const bool suitsGpu = gpu == nullptr || (gpu->capability >= build.oldestGpu &&
                                             (!build.newestGpu || gpu->capability <= build.newestGpu));
    return suitsGpu && !driversObjectionTo(build.cudaMajor, driver);
}

bool isNeeded(const Package& package, const Program& program) {
    const std::optional<int> cudaMajor = Requirement{.wheel = package.name}.cudaMajor();
    return std::ranges::any_of(program.needs, [&](const Need& need) {
        const bool isOfItsCuda = cudaMajor && need.cudaMajor == cudaMajor && !need.isBystander;
        return package.isNvidias() ? isOfItsCuda : need.package.name == package.name;
    });
}

} // namespace

std::optional<ProgramFault> faultOfBuild(const Need& need, const Program& program, const Machine& machine) {
    const QString who = titleOf(need, program, machine);
    const auto fault = [&](const QString& summary) {
        return ProgramFault{&kinds::frameworkBuild, summary, {need.package.info}, false};
    };
    if (need.isForCpu())
        return fault(phrase(Text::tr("%1 is built without CUDA, so it runs on the CPU."), who));
    if (need.package.name.empty() || !need.cudaMajor)
        return std::nullopt;
    if (const std::optional<Objection> objection = driversObjectionTo(*need.cudaMajor, machine.driver))
        return fault(phrase(Text::tr("%1 is built for CUDA %2."), who, *need.cudaMajor) + " " + objection->reason);
    if (const Gpu* gpu = machine.driver.newestGpu(); gpu != nullptr && !hasCodeFor(*gpu, need))
        return fault(
            phrase(Text::tr("%1 has no code for the %2 (compute capability %3)."), who, gpu->name, gpu->capability));
    return std::nullopt;
}

void addCureOfBuild(Finding& finding, const Need& need, const Program& program, const Machine& machine) {
    std::vector<FrameworkBuild::Other> builds = need.build.others;
    std::erase_if(builds, [&](const FrameworkBuild::Other& build) { return !wouldRunHere(build, machine.driver); });
    // The wheels of two CUDA majors overwrite each other.
    std::stable_partition(builds.begin(), builds.end(), [&](const FrameworkBuild::Other& build) {
        return std::ranges::any_of(
            program.needs, [&](const Need& other) { return &other != &need && other.cudaMajor == build.cudaMajor; });
    });
    if (!builds.empty() && !program.management.usesCondaPackages)
        addCureByPackages(finding, builds.front().request, program);
    else if (need.cudaMajor && driversObjectionTo(*need.cudaMajor, machine.driver))
        finding.advice =
            prefaced(Text::tr("Install a build for an earlier CUDA, or update the driver."), driverAdvice(machine));
    else
        finding.advice = Text::tr("Install a build of it that supports your GPU.");
}

bool holdsItsOwnFiles(const Package& package, const Disk& disk) {
    return !std::ranges::any_of(package.libraries, [&](const RecordedLibrary& library) {
        const installer::Node& now = disk.entryBehind(library.file).node;
        return now.size != library.size || (!now.sha256.empty() && now.sha256 != library.sha256);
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

} // namespace core

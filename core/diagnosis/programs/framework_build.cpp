// Can this build of a framework use this machine's GPU, whatever libraries it gets?

#include "core/cudnn/support.h"
#include "core/diagnosis/driver/driver.h"
#include "core/diagnosis/programs/program_cure.h"

namespace core {

const FaultKind kinds::frameworkBuild{
    .code = "framework-build",
    .stage = Stage::Programs,
    .meaning =
        QT_TRANSLATE_NOOP("Text", "The framework is built for the CPU, or for a CUDA or GPU that cannot work here."),
    .effect = QT_TRANSLATE_NOOP("Text", "It does not use the GPU.")};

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

/// With another build that would run here as its cure, if one is known.
Finding wrongBuild(const QString& summary, const Run& run) {
    const auto& [need, prediction, program, machine] = run;
    std::vector<FrameworkBuild::Other> builds = need.build.others;
    std::erase_if(builds, [&](const FrameworkBuild::Other& build) { return !wouldRunHere(build, run.machine.driver); });
    // The wheels of two CUDA majors overwrite each other.
    std::stable_partition(builds.begin(), builds.end(), [&](const FrameworkBuild::Other& build) {
        return std::ranges::any_of(run.program.needs, [&](const Need& other) {
            return &other != &run.need && other.cudaMajor == build.cudaMajor;
        });
    });
    Finding finding = run.fault(kinds::frameworkBuild, summary, {need.package.info});
    if (!builds.empty() && !program.management.usesCondaPackages)
        addCureByPackages(finding, builds.front().request, program);
    else if (need.cudaMajor && driversObjectionTo(*need.cudaMajor, machine.driver))
        finding.advice =
            prefaced(Text::tr("Install a build for an earlier CUDA, or update the driver."), driverAdvice(machine));
    else
        finding.advice = Text::tr("Install a build of it that supports your GPU.");
    return finding;
}

/// A build for the CPU is a mistake only beside a GPU, and where it did not come along with another framework.
Findings checkBuildForCpu(const Run& run) {
    const QString summary = phrase(Text::tr("%1 is built without CUDA, so it runs on the CPU."), run.who());
    const Need* firstPackage = findIf(run.program.needs, [](const Need& one) { return !one.package.name.empty(); });
    const bool isMeant = run.need.build.target == FrameworkBuild::Target::CpuByChoice ||
                         run.machine.driver.gpus.empty() || &run.need != firstPackage;
    if (!isMeant)
        return {wrongBuild(summary, run)};
    if (!run.program.isInFocus())
        return {};
    Finding note = run.fault(kinds::frameworkBuild, summary, {run.need.package.info});
    note.severity = Severity::Info;
    note.advice = Text::tr("If it is meant to use a GPU, install its build for CUDA.");
    return {note};
}

Findings checkBuild(const Run& run) {
    const Need& need = run.need;
    const Driver& driver = run.machine.driver;
    if (need.isForCpu())
        return checkBuildForCpu(run);
    if (need.package.name.empty() || !need.cudaMajor || need.isBystander)
        return {};
    if (const std::optional<Objection> objection = driversObjectionTo(*need.cudaMajor, driver))
        return {wrongBuild(
            phrase(Text::tr("%1 is built for CUDA %2."), run.who(), *need.cudaMajor) + " " + objection->reason, run)};
    if (const Gpu* gpu = driver.newestGpu(); gpu != nullptr && !hasCodeFor(*gpu, need))
        return {wrongBuild(phrase(Text::tr("%1 has no code for the %2 (compute capability %3)."), run.who(), gpu->name,
                                  gpu->capability),
                           run)};
    return {};
}

} // namespace

// It hides all faults of libraries, since another build needs other ones.
const Rule rules::build{checkBuild, Rule::Scope::EveryRun};

const Family buildFamily{{&kinds::frameworkBuild}, {&rules::build}};

} // namespace core

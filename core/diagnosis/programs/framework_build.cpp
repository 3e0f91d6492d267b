#include "core/diagnosis/programs/framework_build.h"

#include "core/cudnn/support.h"
#include "core/diagnosis/driver/driver.h"
#include "core/diagnosis/programs/jetson.h"
#include "core/diagnosis/programs/program_cure.h"

namespace core {

const FaultKind kinds::frameworkBuild{
    .code = "framework-build",
    .stage = Stage::Programs,
    .meaning =
        QT_TRANSLATE_NOOP("Text", "The framework is built for the CPU, or for a CUDA or GPU that cannot work here."),
    .effect = QT_TRANSLATE_NOOP("Text", "It does not use the GPU.")};

namespace {

Finding faultOfBuild(const QString& summary, const Run& run) {
    return run.fault(kinds::frameworkBuild, summary, {run.need.package.info});
}

void addCureByBuild(Finding& finding, const Framework& framework, const Run& run) {
    const Driver& driver = run.machine.driver;
    const PackageRequest request{.builds = {{.framework = framework.module}},
                                 .replacesFramework = !framework.isPlugin || !run.need.isForCpu()};
    addCureByPackages(finding, request, run.program);
    if (finding.isCurable())
        //: %1 is a package manager, %2 a framework, and %3 such as "NVIDIA V100 with driver 580".
        finding.advice.text = phrase(Text::tr("Have %1 install a build of %2 that suits the %3."),
                                     run.program.management.manager->name(), framework.title, driver.text());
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
    Finding note = faultOfBuild(summary, run);
    note.severity = Severity::Info;
    note.advice = Text::tr("If it is meant to use a GPU, install its build for CUDA.");
    return {note};
}

/// A newer driver is a second way out, since this build has code for the GPU.
Finding tooNewForDriver(const QString& summary, const Run& run) {
    Finding finding = wrongBuild(summary, run);
    if (run.machine.platform.jetPack)
        return finding;
    const Advice update = run.machine.driver.isAssumed() ? Text::tr("Update the driver of that machine.")
                                                         : adviseNewerDriver(run.machine);
    const Framework* framework = frameworkNamed(run.need.module);
    if (framework != nullptr && !mayHaveBuild(*framework, run.machine)) {
        finding.advice = update;
        return finding;
    }
    finding.advice.text += " " + prefaced(Text::tr("Or keep this build:"), update).text;
    append(finding.advice.actions, update.actions);
    return finding;
}

QString lackOfCode(const Gpu& gpu, const Run& run) {
    return phrase(Text::tr("%1 has no code for the %2 (compute capability %3)."), run.who(), gpu.name, gpu.capability);
}

/// NVIDIA's wheels for two CUDA majors overwrite each other, so those of a framework that pins them decide.
Findings checkCudaOfOthers(const Run& run) {
    const auto pinsCudnn = [](const Need& need) {
        return need.isImported() && need.cudnnRequirement() != nullptr && !need.cudnnRequirement()->isOptional();
    };
    const Need& need = run.need;
    const Need* leader = findIf(run.program.needs, pinsCudnn);
    const Framework* framework = frameworkNamed(need.module);
    if (leader == nullptr || leader->cudaMajor == need.cudaMajor || framework == nullptr || !need.usesCudnn() ||
        pinsCudnn(need) || run.prediction.missing().empty() || run.program.management.usesCondaPackages)
        return {};
    const bool hasSuchABuild = std::ranges::any_of(
        framework->seriesFor(run.machine.platform, run.machine.driver), [&](const BuildSeries& series) {
            return series.facts.cuda.major() == leader->cudaMajor &&
                   series.facts.suits(gpusToServe(run.machine.driver).back(), run.machine.driver);
        });
    if (!hasSuchABuild)
        return {};
    Finding finding = faultOfBuild(phrase(Text::tr("%1 is built for CUDA %2, and %3 beside it for CUDA %4."), run.who(),
                                          *need.cudaMajor, leader->title, leader->cudaMajor.value_or(0)),
                                   run);
    addCureByBuild(finding, *framework, run);
    if (finding.isCurable())
        finding.advice.text = phrase(Text::tr("Have %1 install a build of %2 for CUDA %3."),
                                     run.program.management.manager->name(), framework->title, *leader->cudaMajor);
    return {finding};
}

Findings checkBuild(const Run& run) {
    const Need& need = run.need;
    const Driver& driver = run.machine.driver;
    if (need.isForCpu())
        return checkBuildForCpu(run);
    if (need.package.name.empty() || !need.cudaMajor || need.isBystander)
        return {};
    if (const Gpu* gpu = strongestOf(driver.gpus); gpu != nullptr && !buildFactsOf(need).hasCodeFor(*gpu))
        return {wrongBuild(lackOfCode(*gpu, run), run)};
    if (const std::optional<Objection> objection = driversObjectionTo(*need.cudaMajor, driver))
        return {tooNewForDriver(
            phrase(Text::tr("%1 is built for CUDA %2."), run.who(), *need.cudaMajor) + " " + objection->reason, run)};
    return run.machine.platform.needsJetsonBuilds() ? checkWheelsForServers(run) : checkCudaOfOthers(run);
}

/// A small card for the display does no harm, unless programs take it for their GPU.
Findings checkOtherGpus(const Run& run) {
    const Driver& driver = run.machine.driver;
    const Gpu* unserved = run.need.isImported() ? unservedGpu(run.need, driver) : nullptr;
    if (unserved == nullptr || !run.program.isInFocus())
        return {};
    const Gpu& strongest = *strongestOf(driver.gpus);
    const bool isForWork = unserved->multiprocessors * 2 >= strongest.multiprocessors;
    Finding finding = faultOfBuild(lackOfCode(*unserved, run), run);
    finding.severity = isForWork || unserved == &driver.gpus.front() ? Severity::Warning : Severity::Info;
    finding.effect = Text::tr("It fails on that GPU, and works on the others.");
    finding.advice = phrase(Text::tr("Choose the %1 with CUDA_VISIBLE_DEVICES."), strongest.name);
    const Framework* framework = frameworkNamed(run.need.module);
    if (isForWork && framework != nullptr && framework->mayHaveBuildFor(driver.gpus, driver, run.machine.platform))
        addCureByBuild(finding, *framework, run);
    return {finding};
}

const Rule otherGpus{checkOtherGpus, Rule::Scope::WorkingRun};

} // namespace

Finding wrongBuild(const QString& summary, const Run& run) {
    Finding finding = faultOfBuild(summary, run);
    const Framework* framework = frameworkNamed(run.need.module);
    if (framework == nullptr)
        finding.advice = Text::tr("Install a build of it that suits this GPU and driver.");
    else if (!mayHaveBuild(*framework, run.machine))
        finding.advice = lackOfBuild(*framework, run.machine).asAdvice();
    else
        addCureByBuild(finding, *framework, run);
    return finding;
}

bool mayHaveBuild(const Framework& framework, const Machine& machine) {
    return framework.mayHaveBuildFor(gpusToServe(machine.driver).back(), machine.driver, machine.platform) &&
           !lackOfJetPacksPackages(machine);
}

Error lackOfBuild(const Framework& framework, const Machine& machine) {
    const Driver& driver = machine.driver;
    if (machine.platform.jetPack)
        return lackOfBuildForJetson(framework, machine);
    const QString elsewhere = Text::tr("Use NVIDIA's container of it, or build it from source.");
    if (framework.seriesFor(machine.platform, driver).empty())
        return {phrase(Text::tr("No ready-made build of %1 uses a GPU on this processor."), framework.title),
                elsewhere};
    const std::vector<Gpu> strongest = gpusToServe(driver).back();
    //: %1 is a framework, and %2 such as "NVIDIA V100 with driver 580".
    const QString cause =
        phrase(Text::tr("No ready-made build of %1 is known for the %2."), framework.title, driver.text());
    if (framework.mayHaveBuildFor(strongest, Driver(), machine.platform))
        return {cause,
                driver.isAssumed() ? Text::tr("Update the driver of that machine.") : adviseNewerDriver(machine)};
    return {cause, elsewhere};
}

// It hides all faults of libraries, since another build needs other ones.
const Rule rules::build{checkBuild, Rule::Scope::EveryRun};

const Family buildFamily{{&kinds::frameworkBuild}, {&rules::build, &otherGpus}};

} // namespace core

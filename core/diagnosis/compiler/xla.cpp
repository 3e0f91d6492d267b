// JAX and TensorFlow compile while they run. Do they find ptxas and libdevice, and do those know the GPU?

#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/support.h"
#include "core/diagnosis/compiler/build.h"
#include "core/diagnosis/programs/needs.h"
#include "core/diagnosis/programs/program_cure.h"

namespace core {
namespace {

/// The framework's own demand, if it has one. That wheel brings both files.
Requirement compilerWheelFor(const Need& need) {
    const int cuda = need.cudaMajor.value_or(0);
    const std::string wheel = CudaLibrary{.wheel = "cuda-nvcc"}.wheelFor(cuda);
    Requirement demand = need.requirementOf(wheel) != nullptr
                             ? *need.requirementOf(wheel)
                             : Requirement::of(phrase("%1>=%2,<%3", wheel, cuda, cuda + 1));
    demand.onlyWithExtra.clear();
    return demand;
}

std::optional<Finding> checkLibdevice(const Run& run) {
    if (!run.program.compilers.libdevice.empty())
        return std::nullopt;
    const bool lacksBoth = run.program.compilers.ptxas.empty();
    Finding finding = run.fault(kinds::compilerMissing,
                                phrase(Text::tr("%1 compiles while it runs, and finds no %2."), run.who(),
                                       lacksBoth ? phrase(Text::tr("%1 and %2"), "ptxas", "libdevice") : "libdevice"));
    PackageRequest request;
    const std::string wheel = compilerWheelFor(run.need).wheel;
    if (run.program.management.usesCondaPackages)
        request = PackageRequest::toInstall({"cuda-nvcc-tools", "cuda-nvvm-tools"});
    else if (run.program.package(wheel) != nullptr)
        request.reinstalled = {run.program.package("nvidia-nvvm") != nullptr ? "nvidia-nvvm" : wheel};
    else
        request.want(compilerWheelFor(run.need));
    addCureByPackages(finding, request, run.program);
    return finding;
}

std::optional<Finding> checkPtxas(const Run& run) {
    const Gpu* gpu = strongestOf(run.machine.driver.knownGpus());
    const Package* wheel = run.program.package(compilerWheelFor(run.need).wheel);
    if (gpu == nullptr || wheel == nullptr || !isWithin(run.program.compilers.ptxas, wheel->site()))
        return std::nullopt;
    const Version least = oldestCudaFor(*gpu);
    if (releaseIn(wheel->version) >= least || least.major() != run.need.cudaMajor)
        return std::nullopt;
    Finding finding = run.fault(kinds::compilerMismatch,
                                phrase(Text::tr("%1 compiles with the ptxas of CUDA %2, and the %3 needs that of %4."),
                                       run.who(), releaseIn(wheel->version).first(2), gpu->name, least),
                                {run.program.compilers.ptxas});
    const Requirement newer = Requirement::of(phrase("%1>=%2", wheel->name, least));
    if (compilerWheelFor(run.need).canHoldWith(newer))
        addCureByPackages(finding, {.wanted = {newer}}, run.program);
    else
        finding.advice = Text::tr("The framework asks for that very release, so upgrade the framework.");
    return finding;
}

Findings checkXla(const Machine& machine, const Causes&) {
    const Program* focus = machine.focus();
    const auto compiles = [](const Need& need) { return need.usesXla && need.isImported() && !need.wasNotImported; };
    const Need* need = focus != nullptr ? findIf(focus->needs, compiles) : nullptr;
    if (need == nullptr || need->cudaMajor < firstCudaWithWheels)
        return {};
    const Run run{*need, need->inTerminal, *focus, machine};
    // Another build brings its own.
    if (const std::optional<Finding> error = errorOf(run); error && error->is(kinds::frameworkBuild))
        return {};
    std::optional<Finding> finding = checkLibdevice(run);
    if (!finding)
        finding = checkPtxas(run);
    if (!finding)
        return {};
    finding->severity = buildShows({BuildSign::NoLibdevice}, machine) ? Severity::Error : Severity::Warning;
    finding->effect = Text::tr("Programs stop at the first operation that needs it, such as an optimizer's step.");
    return {*finding};
}

const Rule xla{checkXla, Rule::Scope::Program};

} // namespace

const Family xlaFamily{{}, {&xla}};

} // namespace core

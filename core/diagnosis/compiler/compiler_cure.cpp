#include "core/diagnosis/compiler/compiler_cure.h"

#include "core/base/quoting.h"
#include "core/cudnn/toolkit_parts.h"
#include "core/diagnosis/compiler/nvcc_faults.h"
#include "core/diagnosis/system/system_packages.h"

namespace core {
namespace {

/// Of the machine's toolkits, the selected one if it has no fault for this build, or else the newest without one.
const Nvcc* soundNvcc(const BuildInQuestion& build, const Machine& machine) {
    const auto isSound = [&](const Nvcc& nvcc) {
        // A personal one lacks the headers of cuSPARSE and cuSOLVER, which PyTorch's include.
        const bool isTooSmall = build.environment != nullptr && nvcc.kind == Nvcc::Kind::Ours;
        const Toolkit* toolkit = machine.toolkitAt(nvcc.root);
        return !isTooSmall && toolkit != nullptr && !toolkit->isFromModule &&
               faultsOfNvcc(nvcc, build, machine).empty();
    };
    const std::vector<Nvcc>& all = machine.buildTools.ofToolkits;
    const Nvcc* selected =
        findIf(all, [&](const Nvcc& nvcc) { return nvcc.root == machine.selectedRoot && isSound(nvcc); });
    return selected != nullptr ? selected : findIf(all, isSound);
}

/// Or else the build would get its compiler, and stop at cudnn.h.
void addWayToCudnn(Finding& finding, const Path& toolkitHeaders, const Machine& machine) {
    const Installation* cudnn = machine.main();
    if (cudnn != nullptr && cudnn->hasGoodHeaders() && cudnn->headers.folder != toolkitHeaders)
        append(finding.remedies, pathRemediesFor(*cudnn, machine));
}

void cureByExisting(Finding& finding, const Nvcc& sound, const BuildInQuestion& build, const Machine& machine) {
    if (build.environment != nullptr) {
        finding.advice = phrase(Text::tr("Have this environment's builds take %1 in %2."), sound.title(), sound.root);
        finding.remedies = {remedy::GiveToolkit{build.environment->location(), sound.root}};
        return;
    }
    const Path folder = machine.lastingNameOf(*machine.toolkitAt(sound.root)) / "bin";
    finding.advice = phrase(Text::tr("Put %1, which has %2, first on PATH."), folder, sound.title());
    finding.remedies = {remedy::AddToVariable{"PATH", folder}};
    addWayToCudnn(finding, sound.headers, machine);
}

/// NVCC_CCBIN may name a folder with a gcc and a g++, and leaves every other build's gcc as it is. It is not
/// enough for PyTorch, which holds its own C++ compiler to the same limit.
bool cureByOlderGcc(Finding& finding, const Nvcc& nvcc, const Machine& machine) {
    const Version firstWithVariable{12, 6};
    const Gcc* gcc = gccWithin(nvcc.newestGcc, machine.buildTools);
    if (gcc == nullptr || nvcc.version < firstWithVariable)
        return false;
    const Path folder = machine.caller.dataFolder() / "links" / phrase("gcc-%1", gcc->major).toStdString();
    finding.advice = phrase(Text::tr("Have nvcc use %1, through NVCC_CCBIN."), gcc->title());
    finding.remedies = {installer::PutLink{folder / "gcc", gcc->c}, installer::PutLink{folder / "g++", gcc->cxx},
                        remedy::AddToVariable{"NVCC_CCBIN", folder}};
    return true;
}

/// Why a compiler that we could bring would fail in the same way; empty if it would not.
Advice obstacleToBringing(const Finding& finding, int cudaMajor, const BuildInQuestion& build, const Machine& machine) {
    constexpr int anyLaterMinor = 99;
    if (build.environment != nullptr && build.environment->management.usesCondaPackages)
        return adviseCondasCompiler(*build.environment);
    if (cudaMajor < firstCudaWithCompiler)
        return phrase(Text::tr("Install the toolkit of CUDA %1 from NVIDIA."), cudaMajor);
    const Version newest{cudaMajor, anyLaterMinor};
    if (!worksWithThisGlibc(newest))
        return Text::tr("Take cuda-nvcc from conda-forge, which brings the headers of an older glibc.");
    const std::optional<Version> ofFramework =
        build.environment != nullptr ? cudaOfFramework(*build.environment) : std::nullopt;
    const std::optional<int> newestGcc = limitsOfCuda(ofFramework.value_or(newest)).newestGcc;
    if (finding.is(kinds::hostCompiler) && gccWithin(newestGcc, machine.buildTools) == nullptr)
        return gccPackageAdvice(newestGcc, machine);
    return {};
}

void cureByBringing(Finding& finding, const BuildInQuestion& build, const Machine& machine) {
    const Path environment = build.environment != nullptr ? build.environment->location() : Path();
    const std::optional<int> cudaMajor = cudaToCompileFor(build, machine);
    finding.advice = cudaMajor ? obstacleToBringing(finding, *cudaMajor, build, machine) : Advice();
    if (!finding.advice.isEmpty())
        return;
    if (!finding.isError() || !cudaMajor) {
        finding.advice = adviseWorkflow({.name = WorkflowName::Install, .python = environment, .withCompiler = true},
                                        Text::tr("To compile, install a compiler that fits. That needs no root."));
        return;
    }
    finding.advice = phrase(environment.empty() ? Text::tr("Install a compiler of CUDA %1 in your home folder.")
                                                : Text::tr("Install a compiler of CUDA %1 for this environment."),
                            *cudaMajor);
    const bool hasNoGpu = machine.driver.knownGpus().empty();
    finding.remedies = {
        remedy::BringCompiler{.cudaMajor = *cudaMajor,
                              .program = environment,
                              .architecture = hasNoGpu ? machine.failedBuild->architecture : std::nullopt}};
    if (environment.empty())
        addWayToCudnn(finding, machine.caller.personalPrefix(*cudaMajor) / "include", machine);
}

} // namespace

bool linkerSearches(const Path& folder, const Machine& machine) {
    return machine.isSystemFolder(folder) || contains(machine.buildTools.linkFolders, folder);
}

std::vector<Remedy> includeRemedies(const Path& folder) {
    return {remedy::AddToVariable{"C_INCLUDE_PATH", folder}, remedy::AddToVariable{"CPLUS_INCLUDE_PATH", folder}};
}

std::vector<Remedy> pathRemediesFor(const Installation& cudnn, const Machine& machine) {
    std::vector<Remedy> remedies;
    if (!contains(machine.buildTools.includeFolders, cudnn.headers.folder))
        remedies = includeRemedies(cudnn.headers.folder);
    if (!linkerSearches(cudnn.folder, machine))
        remedies.emplace_back(remedy::AddToVariable{"LIBRARY_PATH", cudnn.folder});
    return remedies;
}

std::optional<int> cudaToCompileFor(const BuildInQuestion& build, const Machine& machine) {
    if (build.cudaMajor || !machine.driver.cuda)
        return build.cudaMajor;
    const Gpu* gpu = strongestOf(machine.driver.knownGpus());
    int major = machine.driver.cuda->major();
    while (gpu != nullptr && major > firstCudaWithCompiler && gpu->capability < limitsOfCuda({major}).oldestGpu)
        --major;
    return major;
}

Advice adviseOtherHome(const BuildInQuestion& build, const Machine& machine) {
    const std::string& variable = machine.buildTools.homeVariable;
    const bool hasItsOwn = build.environment != nullptr && build.environment->compilers.given;
    if (const Nvcc* sound = hasItsOwn ? nullptr : soundNvcc(build, machine))
        return adviseCommand(phrase("export %1=%2", variable, shellWord(sound->root.native())),
                             phrase(Text::tr("Your %1 names it. Set that to a toolkit that fits."), variable));
    return adviseCommand(phrase("unset %1", variable),
                         phrase(hasItsOwn
                                    ? Text::tr("Your %1 names it. Without that, builds get this environment's own.")
                                    : Text::tr("Your %1 names it. Without that, Repair can give the build a compiler."),
                                variable));
}

Finding curedByCompiler(Finding finding, const Nvcc* culprit, const BuildInQuestion& build, const Machine& machine) {
    const BuildTools& tools = machine.buildTools;
    if (!finding.advice.isEmpty())
        return finding;
    const auto is = [&](const std::optional<Nvcc>& nvcc) { return nvcc && culprit == &*nvcc; };
    const bool onlyGccIsWrong = culprit != nullptr && lacksItsGcc(*culprit, tools) && finding.is(kinds::hostCompiler) &&
                                faultsOfNvcc(*culprit, build, machine).size() == 1;
    if (onlyGccIsWrong && tools.namedGcc)
        finding.advice = adviseCommand("unset NVCC_CCBIN", Text::tr("Your NVCC_CCBIN names that gcc."));
    else if (onlyGccIsWrong && build.environment == nullptr && cureByOlderGcc(finding, *culprit, machine))
        return finding;
    else if (is(tools.inHome))
        finding.advice = onlyGccIsWrong && gccWithin(culprit->newestGcc, tools) == nullptr
                             ? gccPackageAdvice(culprit->newestGcc, machine)
                             : adviseOtherHome(build, machine);
    else if (is(tools.onPath) && tools.onPathIsOnlyHere && build.environment == nullptr)
        finding.advice = Text::tr("Only this terminal has it on PATH. Unload its module, or leave its environment.");
    else if (const Nvcc* sound = soundNvcc(build, machine))
        cureByExisting(finding, *sound, build, machine);
    else
        cureByBringing(finding, build, machine);
    return finding;
}

} // namespace core

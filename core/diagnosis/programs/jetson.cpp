#include "core/diagnosis/programs/jetson.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/jetpack.h"
#include "core/diagnosis/programs/framework_build.h"
#include "core/diagnosis/programs/program_cure.h"

namespace core {
namespace {

Advice adviseNvidiasPyTorch(const QString& sentence) {
    return {sentence,
            {action::OpenLink{"https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform/"}}};
}

/// Those that hold cuDNN or one of CUDA's main libraries. All of them, since each leads to the next by its run path.
std::vector<std::string> wheelsForServersIn(const Program& program) {
    std::vector<std::string> wheels;
    for (const Package& package : program.packages) {
        const std::optional<int> cudaMajor = Requirement{.wheel = package.name}.cudaMajor();
        const auto isItsLibrary = [&](const CudaLibrary& library) {
            return !library.isOptional && library.wheelFor(*cudaMajor) == package.name;
        };
        if (cudaMajor && (isItsLibrary(cudnnLibrary()) || std::ranges::any_of(cudaLibraries(), isItsLibrary)))
            wheels.push_back(package.name);
    }
    return wheels;
}

} // namespace

std::optional<Error> lackOfJetPacksPackages(const Machine& machine) {
    if (!machine.platform.needsJetsonBuilds())
        return std::nullopt;
    std::vector<std::string> packages;
    if (machine.toolkitOfMajor(machine.platform.jetPack->cuda.major()) == nullptr)
        packages.emplace_back("nvidia-jetpack");
    if (!machine.loader.cache.contains("libopenblas.so.0"))
        packages.emplace_back("libopenblas0");
    if (packages.empty())
        return std::nullopt;
    return Error{
        phrase(Text::tr("A build for Jetson takes its libraries from the system, which lacks %1."), joined(packages)),
        adviseCommand("sudo apt install " + joined(packages, " "), Text::tr("Install that, and try again."))};
}

Error lackOfBuildForJetson(const Framework& framework, const Machine& machine) {
    const Platform& platform = machine.platform;
    const bool isOnOffer = framework.mayHaveBuildFor(machine.driver.knownGpus(), machine.driver, platform);
    if (const std::optional<Error> lack = lackOfJetPacksPackages(machine); lack && isOnOffer)
        return *lack;
    //: %1 is a framework, and %2 such as "JetPack 5".
    const QString cause = phrase(Text::tr("No package index is known to have a build of %1 for %2."), framework.title,
                                 platform.jetPack->title());
    if (framework.module != "torch")
        return {cause, Text::tr("Use NVIDIA's container of it, or build it from source.")};
    if (platform.jetPack->release.major() == 6)
        return {cause, adviseNvidiasPyTorch(Text::tr("Update to JetPack 6.2, and repair again. Or install NVIDIA's own "
                                                     "wheel for this JetPack."))};
    return {cause, adviseNvidiasPyTorch(Text::tr("Install NVIDIA's own wheel for this JetPack."))};
}

Findings checkWheelsForServers(const Run& run) {
    const std::vector<std::string> wheels = wheelsForServersIn(run.program);
    const LoadedLibrary* library = findIf(run.prediction.libraries, [&](const LoadedLibrary& one) {
        const Package* holder = run.program.packageHolding(one.file);
        return holder != nullptr && contains(wheels, holder->name);
    });
    if (library == nullptr)
        return {};
    const QString summary =
        phrase(Text::tr("%1 gets %2 from NVIDIA's wheel."), run.who(), library->name) + " " +
        describeOtherAudience(toText(run.program.packageHolding(library->file)->name), run.machine.platform);
    // A framework that asks for these wheels is built for servers itself, and would be no better off without them.
    const bool asksForThem =
        std::ranges::any_of(wheels, [&](const std::string& wheel) { return run.need.requirementOf(wheel) != nullptr; });
    if (asksForThem)
        return {wrongBuild(summary, run)};
    Finding finding = run.faultOf(*library, kinds::dependencyMismatch, summary);
    finding.effect = Text::tr("It loads, and then fails with \"no kernel image\" or CUDNN_STATUS_EXECUTION_FAILED.");
    addCureByPackages(finding, {.removed = wheels}, run.program);
    return {finding};
}

} // namespace core

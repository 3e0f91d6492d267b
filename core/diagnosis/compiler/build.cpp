#include "core/diagnosis/compiler/build.h"

#include "core/cudnn/cuda_libraries.h"

namespace core {
namespace {

const Nvcc* orNull(const std::optional<Nvcc>& nvcc) {
    return nvcc ? &*nvcc : nullptr;
}

/// In the order of torch.utils.cpp_extension, with our .pth file in it.
const Nvcc* nvccOfExtensions(const Program& environment, const Machine& machine) {
    const BuildTools& tools = machine.buildTools;
    if (!tools.homeVariable.empty())
        return orNull(tools.inHome);
    if (environment.compilers.given || tools.onPath)
        return orNull(environment.compilers.given ? environment.compilers.given : tools.onPath);
    return findIf(tools.ofToolkits, [&](const Nvcc& nvcc) { return nvcc.root == machine.cudaLinkState.real; });
}

/// A makefile may run some script in the environment, and then its own nvcc.
bool wasBuiltIn(const Program& environment, const Machine& machine) {
    const Need* framework = environment.frameworkForCuda();
    const bool usedFramework = framework == nullptr || !framework->wasNotImported;
    return environment.isTraced && (usedFramework || (machine.failedBuild && machine.failedBuild->isOfExtension));
}

} // namespace

BuildInQuestion buildInQuestion(const Machine& machine) {
    const Program* focus = machine.focus();
    const bool mayBeExtension =
        focus != nullptr && focus->isPython() && (!machine.trace || wasBuiltIn(*focus, machine));
    if (const Need* framework = mayBeExtension ? focus->frameworkForCuda() : nullptr)
        return {focus, framework, nvccOfExtensions(*focus, machine), framework->cudaMajor};
    const Installation* cudnn = machine.main();
    return {.nvcc = mayBeExtension ? nvccOfExtensions(*focus, machine) : orNull(machine.buildTools.onPath),
            .cudaMajor = cudnn != nullptr ? cudnn->cudaMajor : std::nullopt};
}

const Toolkit* toolkitWithHeaders(const BuildInQuestion& build, const Machine& machine) {
    const Toolkit* toolkit = build.cudaMajor ? machine.toolkitOfMajor(*build.cudaMajor) : machine.selected();
    return toolkit != nullptr && machine.disk.isFile(toolkit->root / "include/cuda.h") ? toolkit : nullptr;
}

std::optional<Version> cudaOfFramework(const Program& environment) {
    const Need* framework = environment.frameworkForCuda();
    if (framework == nullptr)
        return std::nullopt;
    const Version stated = framework->builtWith.value_or(Version{*framework->cudaMajor});
    // PyTorch names its very release through this wheel.
    if (const Package* list = environment.package("cuda-toolkit");
        list != nullptr && releaseIn(list->version).startsWith(stated))
        return releaseIn(list->version);
    const Package* runtime = environment.package(cudaLibraryNamed("libcudart.so")->wheelFor(stated.major()));
    return framework->builtWith || runtime == nullptr ? framework->builtWith : releaseIn(runtime->version).first(2);
}

Advice adviseCondasCompiler(const Program& environment) {
    PackageRequest request = PackageRequest::toInstall({"cuda-nvcc", "cuda-libraries-dev"});
    request.source.channels = environment.management.channelsFor(request);
    return environment.management.manager->advise(request);
}

bool buildShows(const std::vector<BuildSign>& signs, const Machine& machine) {
    return machine.failedBuild && machine.failedBuild->showsAny(signs);
}

Finding findingOfBuild(const FaultKind& kind, const QString& summary, const std::vector<BuildSign>& signs,
                       const BuildInQuestion& build, const Machine& machine) {
    return {.kind = &kind,
            .severity = buildShows(signs, machine) ? Severity::Error : Severity::Info,
            .summary = summary,
            .program = build.environment != nullptr ? build.environment->location() : Path(),
            .isOfBuilding = true};
}

} // namespace core

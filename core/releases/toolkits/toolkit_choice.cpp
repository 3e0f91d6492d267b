#include "core/releases/toolkits/toolkit_choice.h"

#include "core/cudnn/toolkit_parts.h"
#include "core/model/elf.h"

namespace core {
namespace {

/// Nothing if it would work.
std::optional<Error> objectionToToolkit(const Version& release, const ToolkitQuery& query) {
    const QString title = phrase("nvcc %1", release.first(2));
    const Gpu* gpu = strongestOf(query.driver.knownGpus());
    if (gpu != nullptr && !compilesFor(release, gpu->capability))
        return Error{phrase(Text::tr("%1 cannot compile for the %2."), title, gpu->name),
                     query.ofFramework
                         ? adviseWorkflow({WorkflowName::Repair},
                                          Text::tr("Repair first, which brings a framework that suits the GPU."))
                         : Advice(Text::tr("Name another major version of CUDA."))};
    if (query.tools && !worksWithThisGlibc(release))
        return Error{phrase(Text::tr("%1 does not work with this system's glibc %2."), title, hostGlibc()),
                     Text::tr("Take cuda-nvcc from conda-forge, which brings the headers of an older glibc.")};
    return std::nullopt;
}

/// The framework's own CUDA counts most, and then having a gcc that it takes. After that the driver's own is best. An
/// older one comes next, since a driver cannot compile the PTX of a later CUDA.
auto meritOf(const Version& release, const ToolkitQuery& query) {
    const Version minor = release.first(2);
    const bool isFrameworks = query.ofFramework && minor == query.ofFramework->first(2);
    const bool hasGcc = !query.tools || gccWithin(limitsOfCuda(release).newestGcc, *query.tools) != nullptr;
    const std::optional<Version> aim = query.ofFramework ? query.ofFramework : query.driver.cuda;
    const bool isBeyondAim = aim && minor > aim->first(2);
    return std::tuple(isFrameworks, hasGcc, !isBeyondAim, isBeyondAim ? -minor.minor() : minor.minor(),
                      release == query.ofFramework, release);
}

} // namespace

Expected<std::vector<Version>> chooseToolkit(std::vector<Version> offered, const ToolkitQuery& query) {
    std::erase_if(offered, [&](const Version& release) { return release.major() != query.cudaMajor; });
    if (offered.empty())
        return refuse(phrase(Text::tr("No compiler of CUDA %1 is on offer."), query.cudaMajor),
                      Text::tr("Name another major version of CUDA."));
    std::ranges::sort(offered, std::greater(), [&](const Version& release) { return meritOf(release, query); });
    const Version* best = findIf(offered, [&](const Version& release) { return !objectionToToolkit(release, query); });
    if (best == nullptr)
        return tl::unexpected(objectionToToolkit(std::ranges::max(offered), query).value_or(Error()));
    std::erase_if(offered, [minor = best->first(2)](const Version& release) { return release.first(2) != minor; });
    return offered;
}

QStringList notesOnToolkit(const Version& release, const ToolkitQuery& query) {
    const Version minor = release.first(2);
    QStringList notes;
    if (query.ofFramework && minor != query.ofFramework->first(2))
        notes << phrase(Text::tr("The framework was built with CUDA %1, and %2 is the nearest on offer that works "
                                 "here. Builds will warn of that, and go on."),
                        query.ofFramework->first(2), minor);
    if (query.driver.cuda && minor > query.driver.cuda && minor.major() == query.driver.cuda->major())
        notes << phrase(Text::tr("The driver's own CUDA is %1, so it runs only what this compiler has built for your "
                                 "very GPU. Give nvcc -arch=native. PyTorch's builds do that by themselves."),
                        *query.driver.cuda);
    return notes;
}

} // namespace core

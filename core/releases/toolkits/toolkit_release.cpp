#include "core/releases/toolkits/toolkit_release.h"

#include "core/cudnn/headers.h"
#include "core/cudnn/toolkit_parts.h"
#include "core/releases/staging.h"
#include "core/system/files.h"

namespace core {
namespace {

/// Of several, the last one's file takes the place.
const Component* holderOf(const Path& place, const Components& components) {
    const auto last = std::find_if(components.rbegin(), components.rend(),
                                   [&](const SharedComponent& one) { return one->has(place); });
    return last != components.rend() ? last->get() : nullptr;
}

Expected<std::string> headerAt(const Path& place, const Components& components, const Monitor& monitor) {
    const Component& holder = *holderOf(place, components);
    return holder.files.contains(place) ? peekAt(holder.files.at(place), monitor) : textOf(holder.links.at(place));
}

} // namespace

Expected<ToolkitRelease> assembleToolkit(const Version& version, Components components, const Monitor& monitor) {
    const Advice elsewhere = Text::tr("Nothing was installed. Take it from another server.");
    std::vector<Path> missing = neededToolkitFiles();
    std::erase_if(missing, [&](const Path& place) { return holderOf(place, components) != nullptr; });
    if (!missing.empty())
        return refuse(phrase(Text::tr("%1 is incomplete: it lacks %2."), phrase("CUDA %1", version), joined(missing)),
                      elsewhere);

    ToolkitRelease toolkit{version};
    toolkit.driverHeader = TRY(headerAt("include/cuda.h", components, monitor));
    if (const std::optional<Version> stated = cudaVersionInHeader(toolkit.driverHeader); stated != version.first(2))
        return refuse(phrase(Text::tr("%1 mixes releases: the headers in %2 are of CUDA %3."),
                             phrase("CUDA %1", version), holderOf("include/cuda.h", components)->project,
                             stated.value_or(Version{0})),
                      elsewhere);
    toolkit.newestGcc = newestGccIn(TRY(headerAt("include/crt/host_config.h", components, monitor)));
    toolkit.components = std::move(components);
    return toolkit;
}

} // namespace core

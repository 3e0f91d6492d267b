#pragma once

// Which packages make one release of CUDA. NVIDIA says so in its cuda-toolkit wheel, and in a redist manifest.
// The newest wheel of each part would mix releases, and ptxas refuses the output of a later NVVM.

#include "core/cudnn/toolkit_parts.h"
#include "core/releases/catalogue.h"

namespace core {

inline constexpr const char* toolkitListProject = "cuda-toolkit";

/// One part of a release.
struct PinnedPart {
    ToolkitPart part;
    Version version;
    std::optional<Offer> archive; ///< Only a manifest has one.
};

/// Whether that wheel or file is such a list.
bool isToolkitList(const Offer& offer);
/// The manifests of CUDA on a mirror, or else at NVIDIA.
Expected<std::vector<Offer>> listToolkitManifests(const Site& mirror, const Monitor& monitor);

/// Reads a list, which learns its hash and its size if it had none.
Expected<std::vector<PinnedPart>> readToolkitList(Offer& list, const Platform& platform, const Monitor& monitor);

} // namespace core

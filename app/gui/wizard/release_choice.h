#pragma once

// The values that the wizard's pages pass on about a release.

#include "app/gui/widgets/parts.h"
#include "core/workflows/downloads.h"

namespace gui {

/// What the user has chosen to install.
struct ReleaseChoice {
    std::optional<core::Offer> offer; ///< A download, or else these files.
    std::vector<Path> files;
    int cudaMajor = 0;
    bool withStatic = false;
    std::string sha256;

    bool isSameAs(const ReleaseChoice& other) const;
    /// Reads the files or the download. It may run on another thread.
    Expected<core::SharedRelease> obtain(const core::Monitor& monitor) const;
};

/// The CUDA majors that a release can be chosen for, the likeliest first. Each is a toolkit, or stands for the lack of
/// one.
std::vector<core::Toolkit> cudaChoices(const core::Machine& machine, const core::Toolkit* chosenToolkit,
                                       std::optional<int> chosenMajor);

} // namespace gui

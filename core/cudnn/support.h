#pragma once

// Which cuDNN builds suit which GPU, driver and toolkit.

#include "core/model/driver.h"

namespace core {

/// A reason why a cuDNN build does not suit this machine.
struct Objection {
    enum class About { Driver, Gpu, Toolkit, Glibc };

    About about = About::Driver;
    bool certain = true; ///< If not, it may warn but never refuse.
    QString reason;
    QString way;                    ///< The release or the toolkit that would do, where one would.
    bool needsOtherToolkit = false; ///< No release for this toolkit would do.
};

/// The first release that no longer supports this GPU; nothing if all do.
std::optional<Version> firstReleaseWithout(const Gpu& gpu);
/// Why no build for that CUDA can run with this driver, if none can.
std::optional<Objection> driversObjectionTo(int cudaMajor, const Driver& driver);

/// By the rules in resources/data/support.json, the certain ones first. Of several GPUs the newest is judged,
/// and the loss of the strongest is a warning.
/// `toolkit` is the version of the one whose cuBLAS and NVRTC this cuDNN would load, where that is known.
std::vector<Objection> objectionsTo(const Version& cudnn, std::optional<int> cudaMajor, const Driver& driver,
                                    const std::optional<Version>& toolkit = {});

} // namespace core

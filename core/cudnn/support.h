#pragma once

// Which cuDNN builds suit which GPU, driver and toolkit.

#include "core/model/finding.h"

namespace core {

/// A reason why a cuDNN build does not suit this machine.
struct Objection {
    enum class About { Driver, Gpu, Glibc };

    About about = About::Driver;
    /// Only an error refuses a release. What has a single source is a note, and the loss of one of several GPUs a
    /// warning.
    Severity severity = Severity::Error;
    QString reason;
    QString way;                    ///< The release or the toolkit that would do, where one would.
    bool needsOtherToolkit = false; ///< No release for this toolkit would do.

    bool refuses() const { return severity == Severity::Error; }
    /// The reason, with how sure it is.
    QString text() const;
    /// The same after what it means for the release with that title.
    QString textAbout(const QString& title) const;
};

/// The first release that no longer supports this GPU; nothing if all do.
std::optional<Version> firstReleaseWithout(const Gpu& gpu);
/// The first CUDA that can compile for this GPU; zero for one that is too old to matter.
Version oldestCudaFor(const Gpu& gpu);
/// The newest CUDA major that a driver of that version runs.
int newestCudaFor(const Version& driver);
/// Why no build for that CUDA can run with this driver, if none can.
std::optional<Objection> driversObjectionTo(int cudaMajor, const Driver& driver);

/// By the rules in resources/data/support.json, the gravest first. Of several GPUs the newest and the
/// strongest are judged.
/// `toolkit` is the version of the one whose cuBLAS and NVRTC this cuDNN would load, where that is known.
std::vector<Objection> objectionsTo(const Version& cudnn, std::optional<int> cudaMajor, const Driver& driver,
                                    const std::optional<Version>& toolkit = {});

} // namespace core

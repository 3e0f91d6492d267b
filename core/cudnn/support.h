#pragma once

#include "core/model/driver.h"

namespace core {

/// A reason why a cuDNN build does not suit this machine.
struct Objection {
    enum class About { Driver, Gpu, Glibc };

    About about = About::Driver;
    bool certain = true; ///< If not, it may warn but never refuse.
    QString reason;
    QString way; ///< The release that would do, where one would.
};

/// The first release that no longer supports this GPU; nothing if all do.
std::optional<Version> firstReleaseWithout(const Gpu& gpu);
/// Why no build for that CUDA can run with this driver, if none can.
std::optional<Objection> driversObjectionTo(int cudaMajor, const Driver& driver);

/// By the rules in resources/data/support.json, the certain ones first.
std::vector<Objection> objectionsTo(const Version& cudnn, std::optional<int> cudaMajor, const Driver& driver);

} // namespace core

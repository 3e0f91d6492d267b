#pragma once

// Which of NVIDIA's platforms a machine is. Arm servers and Jetsons have one processor and the same tags on their
// wheels, and yet need different builds of CUDA, of cuDNN and of the frameworks.

#include "core/model/elf.h"

namespace core {

/// The system of a Jetson, which brings its driver and fixes its CUDA. What could not be told is empty.
struct JetPack {
    Version release;       ///< 6.2, or only 6.
    Version linuxForTegra; ///< The number that the machine itself states, such as 36.4.3.
    Version cuda, cudnn;   ///< Those that it comes with.

    QString title() const;
};

/// For whom a library's GPU code was compiled.
enum class Audience { Unknown, Servers, Jetsons };

struct Platform {
    Cpu cpu = hostCpu();
    std::optional<JetPack> jetPack;

    /// Up to JetPack 6. NVIDIA's wheels do not run there, nor does anything else that is built for Arm servers.
    bool needsJetsonBuilds() const;
    /// Up to JetPack 5, whose cuDNN and PyTorch are on none of the servers that we can ask.
    bool hasNoDownloads() const;
    bool runsBuildsFor(Audience audience) const;
    /// In NVIDIA's lists: x86_64, ppc64le, sbsa for an Arm server and JetPack 7, or aarch64 for an earlier Jetson.
    QString nvidiaName() const;
    /// Whether a wheel of NVIDIA's or an archive is for this platform, by the name that those lists give its own.
    bool takes(const QString& platformName, bool isWheel) const;
};

} // namespace core

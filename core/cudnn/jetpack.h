#pragma once

// A Jetson's JetPack, by resources/data/jetpack.json, and how its owner gets the parts of it.

#include "core/base/error.h"
#include "core/model/driver.h"
#include "core/model/platform.h"

namespace core {

/// By the text of /etc/nv_tegra_release, if there is that file. A container has only its host's kernel to go by, such
/// as 5.15.148-tegra. Nothing unless it is a Jetson.
std::optional<JetPack> jetPackOf(const std::optional<std::string>& releaseFile, const QString& kernelRelease);

/// Whether a framework that was built with that CUDA is made for this JetPack. A major alone says too little to object.
bool isMadeFor(const JetPack& jetPack, const Version& cuda, const Driver& driver);

/// "... is built for Arm servers, and does not run on JetPack 6.2", or the other way round.
QString describeOtherAudience(const QString& subject, const Platform& platform);

/// For a Jetson that lacks JetPack's CUDA, as a freshly flashed one does.
Advice adviseJetPacksCuda();
Advice adviseJetPacksCudnn(const JetPack& jetPack);

} // namespace core

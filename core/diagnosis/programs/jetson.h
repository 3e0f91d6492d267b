#pragma once

// What a framework needs on a Jetson, beyond what it needs anywhere.

#include "core/cudnn/builds.h"
#include "core/diagnosis/rule.h"

namespace core {

/// A build for JetPack 6 brings no library along. Nothing if those that it takes from the system are there.
std::optional<Error> lackOfJetPacksPackages(const Machine& machine);
/// Why Repair can bring no build of it to this Jetson, and where its owner gets one.
Error lackOfBuildForJetson(const Framework& framework, const Machine& machine);
/// NVIDIA's wheels install on any JetPack, and up to JetPack 6 they have no code for its GPU.
Findings checkWheelsForServers(const Run& run);

} // namespace core

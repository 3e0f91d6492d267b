#pragma once

#include "core/model/platform.h"
#include "core/scan/probe_client.h"

namespace core {

Platform findPlatform();

/// Asks the driver through the probe, and otherwise the kernel. The folder is empty if libcuda.so.1 is not found.
Driver findDriver(const Path& libraryFolder, const Platform& platform, ProbeRun run);

} // namespace core

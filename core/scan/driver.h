#pragma once

#include "core/scan/probe_client.h"

namespace core {

/// Asks the driver through the probe if its library can be found, and otherwise the kernel.
Driver findDriver(bool libraryFound, ProbeRun run);

Distribution findDistribution();

} // namespace core

#pragma once

// Starting a command with the cuDNN that it needs.

#include "core/base/monitor.h"
#include "core/scan/scan.h"

namespace core {

struct Launch {
    Path file; ///< The one that a shell would run.
    /// The caller's LD_LIBRARY_PATH, with the copies that the command needs first and CUDA's stubs left out.
    std::string libraryPath;
    std::vector<Advice> warnings; ///< Of what even this cannot cure.
};

Expected<Launch> prepareLaunch(const std::string& command, const ScanOptions& options);

/// Replaces this process with the command. It returns only if that failed.
Error become(const Launch& launch, std::vector<std::string> words);

} // namespace core

#pragma once

// What `verify` and `bench` do. Neither changes an installation.

#include "core/gpu/headline.h"
#include "core/gpu/peaks.h"
#include "core/scan/scan.h"
#include "core/system/files.h"

namespace core {

/// Scans afresh, and runs a verification or a benchmark on what a program gets. With a toolkit named, it is that
/// toolkit's copy.
Expected<GpuRun> verify(const ScanOptions& options, GpuRequest request, const Monitor& monitor);

/// Whether a run still speaks for what its environment, or the machine, gets: the same files, unchanged since, on the
/// same driver.
bool stillHolds(const GpuRun& run, const Machine& machine);

} // namespace core

#pragma once

// Reads which GPUs an ELF file has code for, from the fat binaries that nvcc puts into it.

#include "core/model/build.h"

namespace core {

/// Not known if the file has no such code.
GpuCode gpuCodeIn(const Path& file);

} // namespace core

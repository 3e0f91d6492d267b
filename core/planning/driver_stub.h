#pragma once

// What lets -lcuda link on a machine without a driver. NVIDIA's archives have such a stub, and its wheels do not.

#include "core/model/elf.h"

namespace core {

/// The bytes of a libcuda.so.1 that names every function in that cuda.h. It has no code and no segments, so a linker
/// takes it and the loader never does.
std::string driverStubFor(const std::string& driverHeader, Cpu cpu);

} // namespace core

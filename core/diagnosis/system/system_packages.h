#pragma once

// The exact packages of a distribution, or of NVIDIA's repository for it, that hold what is missing.

#include "core/diagnosis/rule.h"

namespace core {

/// `cudaMajor` is the CUDA that the library is wanted for; by default the selected toolkit's.
Advice systemPackageAdvice(const std::string& library, std::optional<int> cudaMajor, const Machine& machine);

/// The package of a gcc with its g++: of that release or an older one, or else of the usual one.
Advice gccPackageAdvice(std::optional<int> newest, const Machine& machine);

/// The command that adds the headers and libcudnn.so to a packaged copy; empty if no such package is known.
Advice developmentPackageAdvice(const Installation& copy);

} // namespace core

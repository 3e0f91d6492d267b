#pragma once

// Chooses how a build comes to a compiler that works: the least that will do.

#include "core/diagnosis/compiler/build.h"

namespace core {

/// `culprit` is the nvcc that the finding is about; null if the build finds none.
Finding curedByCompiler(Finding finding, const Nvcc* culprit, const BuildInQuestion& build, const Machine& machine);
/// For a CUDA_HOME that the user has set, which is never overridden.
Advice adviseOtherHome(const BuildInQuestion& build, const Machine& machine);

bool linkerSearches(const Path& folder, const Machine& machine);
/// These go behind any -I or -isystem, so that a build's own choice of headers stays.
std::vector<Remedy> includeRemedies(const Path& folder);
/// What it takes for any compiler to find that copy's headers and libraries.
std::vector<Remedy> pathRemediesFor(const Installation& cudnn, const Machine& machine);

/// The CUDA major of a compiler to bring; nothing if neither the build nor the driver tells.
std::optional<int> cudaToCompileFor(const BuildInQuestion& build, const Machine& machine);

} // namespace core

#pragma once

#include "probe/program/library.h"

namespace probe {

struct LoadedCudnn {
    Library library;
    int major = 0, minor = 0, patch = 0;
    int cudaMajor = 0; ///< Zero where the release cannot say.
};

/// Opens the main library, and reports its version and CUDA version.
LoadedCudnn identify(const std::string& name);

/// Loads every sub-library as cuDNN itself would, and runs its version checks.
void loadParts(const LoadedCudnn& cudnn);

/// Loads cuBLAS and NVRTC, which takes far longer.
void loadHiddenDependencies(const LoadedCudnn& cudnn);

/// Reports the mapped files that it has not reported yet.
void reportMappedFiles();

} // namespace probe

#pragma once

// The probe's tasks that load cuDNN, and need no GPU.

#include "probe/program/library.h"

#include <tuple>

namespace probe {

struct LoadedCudnn {
    Library library;
    int major = 0, minor = 0, patch = 0;
    int cudaMajor = 0; ///< Zero where the release cannot say.

    bool isAtLeast(int wantedMajor, int wantedMinor = 0, int wantedPatch = 0) const {
        return std::tuple(major, minor, patch) >= std::tuple(wantedMajor, wantedMinor, wantedPatch);
    }
};

/// Opens the main library, and reports its version and CUDA version.
LoadedCudnn identify(const std::string& name);

/// Loads every sub-library as cuDNN itself would, and runs its version checks.
void loadParts(const LoadedCudnn& cudnn);

/// Loads cuBLAS and NVRTC, which takes far longer.
void loadHiddenDependencies(const LoadedCudnn& cudnn);

/// The NVRTC that this cuDNN opens.
Library compilerOf(const LoadedCudnn& cudnn);

/// Reports the mapped files that it has not reported yet.
void reportMappedFiles();

} // namespace probe

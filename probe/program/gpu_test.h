#pragma once

// The probe's tasks that put cuDNN to work.

#include "probe/program/suite.h"

namespace probe {

/// Builds and reads back every legacy descriptor of every convolution, in each precision and layout. It needs no GPU.
void checkLegacyDescriptors(const LoadedCudnn& cudnn, const Suite& suite);

/// Runs each pass of each layer, and reports one result for each. Throws unless all that ran were right, and all the
/// basic ones ran.
void runOnGpu(const LoadedCudnn& cudnn, int gpu, const Suite& suite);

/// Reports cuDNN 9's own description of a GPU, in the form that it can plan from, and what the sensors read.
void describeGpu(const LoadedCudnn& cudnn, int gpu);

} // namespace probe

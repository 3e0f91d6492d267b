#pragma once

#include "probe/program/load_test.h"
#include "probe/workload.h"

namespace probe {

struct GpuTest {
    int device = 0;
    std::vector<Layer> layers;
    std::vector<Precision> precisions; ///< Those that the GPU or the release lacks are left out.
    bool timed = false;
};

/// Builds and reads back every descriptor of every layer, in each precision and layout. It needs no GPU.
void checkDescriptors(const LoadedCudnn& cudnn, const std::vector<Layer>& layers);

/// Runs each pass of each layer, and reports one result for each. Throws unless all that ran were right.
void runOnGpu(const LoadedCudnn& cudnn, const GpuTest& test);

} // namespace probe

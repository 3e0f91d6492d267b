#pragma once

// Describes a convolution to cuDNN's legacy API.

#include "probe/program/configuration.h"
#include "probe/program/cudnn_calls.h"

namespace probe {

namespace dnn {
/// The convolution API of cuDNN 7 and 8.
struct LegacyCalls : Calls {
    using Calls::Calls;
    LEGACY_CALLS(BIND_CALL)
};
} // namespace dnn

/// A configuration as that API knows it. Making one needs no GPU. Each descriptor is read back, because swapped type
/// and format arguments can return success.
struct Descriptors {
    Descriptors(const dnn::LegacyCalls& calls, const Configuration& configuration);

    /// What the search starts from. For true FP32 it forbids TF32, which the default allows.
    dnn::Math math;
    dnn::Owned<dnn::Tensor> input, output;
    dnn::Owned<dnn::Filter> filter;
    dnn::Owned<dnn::Convolution> convolution;
};

} // namespace probe

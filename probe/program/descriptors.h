#pragma once

#include "probe/program/api.h"
#include "probe/program/load_test.h"
#include "probe/program/reference.h"

#include <memory>

namespace probe {

namespace dnn {

/// The convolution API that cuDNN 7, 8 and 9 share.
struct Calls {
    explicit Calls(const LoadedCudnn& loaded) : library(loaded.library), major(loaded.major), minor(loaded.minor) {}

    /// Throws a failure whose kind tells "not supported" and "out of memory" from a real fault.
    void check(Status status, const char* call) const;
    bool has(Precision precision) const;

    Library library;
    int major, minor;
    CUDNN_CALLS(BIND_CALL)
};

template <class Pointer>
using Owned = std::unique_ptr<std::remove_pointer_t<Pointer>, Status (*)(Pointer)>;

template <class Pointer>
Owned<Pointer> create(const Calls& calls, Status (*make)(Pointer*), Status (*destroy)(Pointer), const char* call) {
    Pointer made = nullptr;
    calls.check(make(&made), call);
    return {made, destroy};
}

} // namespace dnn

/// A configuration as cuDNN knows it. Making one needs no GPU. Each descriptor is read back, because swapped type and
/// format arguments can return success.
struct Descriptors {
    Descriptors(const dnn::Calls& calls, const Configuration& configuration);

    /// What the search starts from. For true FP32 it forbids TF32, which the default allows.
    dnn::Math math;
    dnn::Owned<dnn::Tensor> input, output;
    dnn::Owned<dnn::Filter> filter;
    dnn::Owned<dnn::Convolution> convolution;
};

} // namespace probe

#pragma once

// cuDNN's common calls, and ownership of the handles that they make.

#include "probe/program/api.h"
#include "probe/program/load_test.h"
#include "probe/workload.h"

#include <memory>

namespace probe::dnn {

/// What the legacy API and the graph API share.
struct Calls {
    explicit Calls(const LoadedCudnn& loaded) : release(loaded), library(loaded.library) {}

    /// Throws a failure whose kind tells "not supported", "out of memory" and a faulty installation from the rest.
    void check(Status status, const char* call) const;
    /// cuDNN 9's own account of what last went wrong, which reading clears.
    std::string takeLastError() const;

    LoadedCudnn release;
    Library library;
    CUDNN_CALLS(BIND_CALL)
    BIND_OPTIONAL_CALL(cudnnGetLastErrorString, LastErrorGetter)
};

template <class Pointer>
using Owned = std::unique_ptr<std::remove_pointer_t<Pointer>, Status (*)(Pointer)>;

template <class Pointer>
Owned<Pointer> create(const Calls& calls, Status (*make)(Pointer*), Status (*destroy)(Pointer), const char* call) {
    Pointer made = nullptr;
    calls.check(make(&made), call);
    return {made, destroy};
}

DataType typeOf(Precision precision);

} // namespace probe::dnn

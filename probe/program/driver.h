#pragma once

// Loads NVIDIA's driver, and lists its GPUs.

#include "probe/program/api.h"
#include "probe/program/library.h"

namespace probe {

namespace cuda {
struct DriverCalls {
    Library library{"libcuda.so.1", Failure::Kind::NoDriver};
    DRIVER_CALLS(BIND_CALL)
};
} // namespace cuda

struct DeviceFacts {
    int index = 0;
    std::string name, pciAddress;
    int capabilityMajor = 0, capabilityMinor = 0, multiprocessors = 0, clockKilohertz = 0;
    bool isIntegrated = false; ///< As in a Jetson or a DGX Spark: its memory is the machine's.

    /// 86 for 8.6.
    int capability() const { return capabilityMajor * 10 + capabilityMinor; }
    void report(const char* event) const;
};

/// The initialised driver, with no context. Devices are numbered as CUDA numbers them, so CUDA_VISIBLE_DEVICES holds.
class Driver : public cuda::DriverCalls {
public:
    /// Reports which CUDA the driver offers, and what cuInit answered.
    Driver();

    int deviceCount() const;
    DeviceFacts describe(int index) const;
    /// The context that cuDNN's own run-time library adopts.
    cuda::Context primaryContext(int index) const;
    void check(cuda::Status status, const char* call) const;
};

} // namespace probe

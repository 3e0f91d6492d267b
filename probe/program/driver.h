#pragma once

#include "probe/program/api.h"
#include "probe/program/library.h"

#include <functional>

namespace probe {

namespace cuda {
struct Calls {
    Library library{"libcuda.so.1", Failure::Kind::NoDriver};
    DRIVER_CALLS(BIND_CALL)
};
} // namespace cuda

struct DeviceFacts {
    int index = 0;
    std::string name, pciAddress;
    int capabilityMajor = 0, capabilityMinor = 0, multiprocessors = 0, clockKilohertz = 0;

    void report() const;
};

/// The initialised driver. Devices are numbered as CUDA numbers them, so CUDA_VISIBLE_DEVICES holds.
class Driver : public cuda::Calls {
public:
    Driver();

    /// The newest CUDA major that it can run.
    int cudaMajor() const;
    int deviceCount() const;
    DeviceFacts describe(int index) const;
    /// Makes the device's primary context current, which cuDNN's own run-time library then adopts.
    void select(int index) const;
    size_t freeMemory() const;
    /// Times what `launch` queues, with device events.
    double milliseconds(const std::function<void()>& launch) const;
    void check(cuda::Status status, const char* call) const;
};

class DeviceBuffer {
public:
    DeviceBuffer(const Driver& driver, size_t bytes);
    DeviceBuffer(const DeviceBuffer&) = delete;
    DeviceBuffer& operator=(const DeviceBuffer&) = delete;
    ~DeviceBuffer();

    void* data() const;
    size_t size() const { return m_size; }
    /// Fills it with `pattern`, over and over.
    void fill(const std::vector<std::byte>& pattern) const;
    /// All bits set is a NaN in every precision, so an output that is never written cannot pass.
    void poison() const;
    std::vector<std::byte> download() const;

private:
    const Driver& m_driver;
    cuda::Address m_address = 0;
    size_t m_size;
};

} // namespace probe

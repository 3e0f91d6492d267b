#pragma once

// A GPU's context, stream and memory, through the driver's API.

#include "probe/program/driver.h"

#include <functional>
#include <memory>

namespace probe {

namespace cuda {
struct DeviceCalls {
    Library library;
    DEVICE_CALLS(BIND_CALL)
    CAPTURE_CALLS(BIND_OPTIONAL_CALL)
};
} // namespace cuda

/// Queues work on the device's stream.
using Launch = std::function<void()>;

/// One GPU, with its context current and a stream to work on. Both last until the probe exits.
class Device {
public:
    Device(const Driver& driver, int index);

    cuda::Stream stream() const { return m_stream; }
    /// What this program may take.
    size_t freeMemory() const;
    void synchronize() const;
    /// Times what `launch` queues, with device events.
    double milliseconds(const Launch& launch) const;
    /// Records what `launch` queues as a CUDA graph, which queues it all again at almost no cost to the CPU. Gives
    /// nothing if the driver or the work does not allow that.
    std::optional<Launch> capture(const Launch& launch) const;

private:
    friend class DeviceBuffer;

    const Driver& m_driver;
    bool m_isIntegrated;
    cuda::Context m_context;
    cuda::DeviceCalls m_calls;
    cuda::Stream m_stream = nullptr;
};

/// Each call waits for the device, since copies are not ordered with the work on our stream.
class DeviceBuffer {
public:
    DeviceBuffer(const Device& device, size_t bytes);
    DeviceBuffer(const DeviceBuffer&) = delete;
    DeviceBuffer& operator=(const DeviceBuffer&) = delete;
    ~DeviceBuffer();

    void* data() const;
    size_t size() const { return m_size; }
    void upload(size_t offset, const std::vector<std::byte>& bytes) const;
    /// All bits set is a NaN in every precision, so an output that is never written cannot pass.
    void poison() const;
    std::vector<std::byte> download(size_t count) const;

private:
    const Device& m_device;
    cuda::Address m_address = 0;
    size_t m_size;
};

} // namespace probe

#include "probe/program/driver.h"

#include <algorithm>
#include <memory>

namespace probe {

void DeviceFacts::report() const {
    Event("device")
        .number("index", index)
        .text("name", name)
        .text("capability", std::to_string(capabilityMajor) + "." + std::to_string(capabilityMinor))
        .number("multiprocessors", multiprocessors)
        .number("clock_mhz", clockKilohertz / 1000.0)
        .send();
}

Driver::Driver() {
    try {
        check(cuInit(0), "cuInit");
    } catch (const Failure& failure) {
        // However the driver fails to start, cuDNN has had no part in it.
        throw failure.kind() == Failure::Kind::Gpu ? Failure(Failure::Kind::NoDriver, failure.what()) : failure;
    }
}

void Driver::check(cuda::Status status, const char* call) const {
    if (status == cuda::Status::Success)
        return;
    const char* name = nullptr;
    cuGetErrorName(status, &name);
    const std::string detail = std::string(call) + ": " + (name ? name : std::to_string(static_cast<int>(status)));
    switch (status) {
    case cuda::Status::OutOfMemory:
        throw Failure(Failure::Kind::Memory, detail);
    case cuda::Status::StubLibrary:
        throw Failure(Failure::Kind::StubDriver, detail);
    case cuda::Status::DeviceUnavailable:
        throw Failure(Failure::Kind::Busy, detail);
    case cuda::Status::NoDevice:
        throw Failure(Failure::Kind::NoDevice, detail);
    default:
        throw Failure(Failure::Kind::Gpu, detail);
    }
}

int Driver::cudaMajor() const {
    int version = 0;
    check(cuDriverGetVersion(&version), "cuDriverGetVersion");
    return version / 1000;
}

int Driver::deviceCount() const {
    int count = 0;
    check(cuDeviceGetCount(&count), "cuDeviceGetCount");
    return count;
}

DeviceFacts Driver::describe(int index) const {
    if (index >= deviceCount())
        throw Failure(Failure::Kind::NoDevice, "GPU " + std::to_string(index) + " of " + std::to_string(deviceCount()));
    int device = 0;
    check(cuDeviceGet(&device, index), "cuDeviceGet");
    const auto attribute = [&](cuda::Attribute which) {
        int value = 0;
        check(cuDeviceGetAttribute(&value, which, device), "cuDeviceGetAttribute");
        return value;
    };
    std::array<char, 256> name{};
    std::array<char, 32> address{};
    int clock = 0;
    check(cuDeviceGetName(name.data(), name.size() - 1, device), "cuDeviceGetName");
    // These two only feed the sensors and the share of peak, so the test goes on without them.
    cuDeviceGetPCIBusId(address.data(), address.size() - 1, device);
    cuDeviceGetAttribute(&clock, cuda::Attribute::ClockKilohertz, device);
    return {index,
            name.data(),
            address.data(),
            attribute(cuda::Attribute::CapabilityMajor),
            attribute(cuda::Attribute::CapabilityMinor),
            attribute(cuda::Attribute::Multiprocessors),
            clock};
}

void Driver::select(int index) const {
    int device = 0;
    cuda::Context context = nullptr;
    check(cuDeviceGet(&device, index), "cuDeviceGet");
    check(cuDevicePrimaryCtxRetain(&context, device), "cuDevicePrimaryCtxRetain");
    check(cuCtxSetCurrent(context), "cuCtxSetCurrent");
}

size_t Driver::freeMemory() const {
    size_t available = 0;
    size_t total = 0;
    check(cuMemGetInfo_v2(&available, &total), "cuMemGetInfo");
    return available;
}

double Driver::milliseconds(const std::function<void()>& launch) const {
    const auto makeEvent = [this] {
        cuda::Event event = nullptr;
        check(cuEventCreate(&event, 0), "cuEventCreate");
        return std::unique_ptr<cuda::EventTag, decltype(cuEventDestroy_v2)>(event, cuEventDestroy_v2);
    };
    const auto start = makeEvent();
    const auto end = makeEvent();
    check(cuEventRecord(start.get(), nullptr), "cuEventRecord");
    launch();
    check(cuEventRecord(end.get(), nullptr), "cuEventRecord");
    check(cuEventSynchronize(end.get()), "cuEventSynchronize");
    float elapsed = 0;
    check(cuEventElapsedTime(&elapsed, start.get(), end.get()), "cuEventElapsedTime");
    return elapsed;
}

DeviceBuffer::DeviceBuffer(const Driver& driver, size_t bytes) : m_driver(driver), m_size(bytes) {
    if (bytes > 0)
        driver.check(driver.cuMemAlloc_v2(&m_address, bytes), "cuMemAlloc");
}

DeviceBuffer::~DeviceBuffer() {
    if (m_address != 0)
        m_driver.cuMemFree_v2(m_address);
}

void* DeviceBuffer::data() const {
    return reinterpret_cast<void*>(m_address); // NOLINT(performance-no-int-to-ptr): cuDNN takes addresses as pointers
}

void DeviceBuffer::fill(const std::vector<std::byte>& pattern) const {
    for (size_t done = 0; done < m_size; done += pattern.size())
        m_driver.check(
            m_driver.cuMemcpyHtoD_v2(m_address + done, pattern.data(), std::min(pattern.size(), m_size - done)),
            "cuMemcpyHtoD");
}

void DeviceBuffer::poison() const {
    m_driver.check(m_driver.cuMemsetD8_v2(m_address, 0xff, m_size), "cuMemsetD8");
}

std::vector<std::byte> DeviceBuffer::download() const {
    std::vector<std::byte> bytes(m_size);
    m_driver.check(m_driver.cuCtxSynchronize(), "cuCtxSynchronize");
    m_driver.check(m_driver.cuMemcpyDtoH_v2(bytes.data(), m_address, m_size), "cuMemcpyDtoH");
    return bytes;
}

} // namespace probe

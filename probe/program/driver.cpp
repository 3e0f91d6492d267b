#include "probe/program/driver.h"

namespace probe {

void DeviceFacts::report(const char* event) const {
    Event(event)
        .number("index", index)
        .text("name", name)
        .text("capability", std::to_string(capabilityMajor) + "." + std::to_string(capabilityMinor))
        .number("multiprocessors", multiprocessors)
        .number("clock_mhz", clockKilohertz / 1000.0)
        .send();
}

Driver::Driver() {
    if (int version = 0; cuDriverGetVersion(&version) == cuda::Status::Success)
        Event("cuda")
            .text("version", std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10))
            .send();
    const cuda::Status status = cuInit(0);
    Event("started").number("status", static_cast<int>(status)).send();
    try {
        check(status, "cuInit");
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
    case cuda::Status::UncorrectableMemory:
        throw Failure(Failure::Kind::DamagedMemory, detail);
    default:
        throw Failure(Failure::Kind::Gpu, detail);
    }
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
    int integrated = 0;
    check(cuDeviceGetName(name.data(), name.size() - 1, device), "cuDeviceGetName");
    // These only feed the sensors, the share of peak and the sizes, so the test goes on without them.
    cuDeviceGetPCIBusId(address.data(), address.size() - 1, device);
    cuDeviceGetAttribute(&clock, cuda::Attribute::ClockKilohertz, device);
    cuDeviceGetAttribute(&integrated, cuda::Attribute::Integrated, device);
    return {index,
            name.data(),
            address.data(),
            attribute(cuda::Attribute::CapabilityMajor),
            attribute(cuda::Attribute::CapabilityMinor),
            attribute(cuda::Attribute::Multiprocessors),
            clock,
            integrated == 1};
}

cuda::Context Driver::primaryContext(int index) const {
    int device = 0;
    cuda::Context context = nullptr;
    check(cuDeviceGet(&device, index), "cuDeviceGet");
    try {
        check(cuDevicePrimaryCtxRetain(&context, device), "cuDevicePrimaryCtxRetain");
    } catch (const Failure& failure) {
        // Nor has it a part here. A GPU whose compute mode is "prohibited" gives only "unknown error".
        throw failure.kind() == Failure::Kind::Gpu ? Failure(Failure::Kind::Refused, failure.what()) : failure;
    }
    return context;
}

} // namespace probe

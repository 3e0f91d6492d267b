#include "probe/program/device.h"

#include <algorithm>
#include <fstream>
#include <limits>

namespace probe {
namespace {

/// With the caches that the kernel would give up.
std::optional<size_t> availableMainMemory() {
    std::ifstream facts("/proc/meminfo");
    std::string name;
    size_t kilobytes = 0;
    while (facts >> name >> kilobytes) {
        if (name == "MemAvailable:")
            return kilobytes << 10;
        facts.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return std::nullopt;
}

} // namespace

Device::Device(const Driver& driver, int index)
    : m_driver(driver), m_isIntegrated(driver.describe(index).isIntegrated),
      m_context(driver.primaryContext(index)), m_calls{driver.library} {
    driver.check(m_calls.cuCtxSetCurrent(m_context), "cuCtxSetCurrent");
    // The default stream cannot be captured.
    driver.check(m_calls.cuStreamCreate(&m_stream, cuda::nonBlockingStream), "cuStreamCreate");
}

size_t Device::freeMemory() const {
    size_t available = 0;
    size_t total = 0;
    m_driver.check(m_calls.cuMemGetInfo_v2(&available, &total), "cuMemGetInfo");
    if (!m_isIntegrated)
        return available;
    // The driver counts the page cache as used, so after an install it may report next to nothing. Half is left to the
    // CPU: it checks each result in a copy, and a machine that runs out of memory kills programs.
    return std::min(availableMainMemory().value_or(available), total) / 2;
}

void Device::synchronize() const {
    m_driver.check(m_calls.cuCtxSynchronize(), "cuCtxSynchronize");
}

double Device::milliseconds(const Launch& launch) const {
    const auto makeEvent = [this] {
        cuda::Event event = nullptr;
        m_driver.check(m_calls.cuEventCreate(&event, 0), "cuEventCreate");
        return std::shared_ptr<cuda::EventTag>(event, m_calls.cuEventDestroy_v2);
    };
    const auto start = makeEvent();
    const auto end = makeEvent();
    m_driver.check(m_calls.cuEventRecord(start.get(), m_stream), "cuEventRecord");
    launch();
    m_driver.check(m_calls.cuEventRecord(end.get(), m_stream), "cuEventRecord");
    m_driver.check(m_calls.cuEventSynchronize(end.get()), "cuEventSynchronize");
    float elapsed = 0;
    m_driver.check(m_calls.cuEventElapsedTime(&elapsed, start.get(), end.get()), "cuEventElapsedTime");
    return elapsed;
}

std::optional<Launch> Device::capture(const Launch& launch) const {
    using cuda::Status;
    const bool canCapture = m_calls.cuGraphInstantiateWithFlags != nullptr; // The newest of the calls.
    if (!canCapture || m_calls.cuStreamBeginCapture_v2(m_stream, cuda::CaptureMode::Relaxed) != Status::Success)
        return std::nullopt;
    bool isWhole = true;
    try {
        launch();
    } catch (const Failure&) {
        isWhole = false;
    }
    cuda::Graph graph = nullptr;
    if (m_calls.cuStreamEndCapture(m_stream, &graph) != Status::Success)
        return std::nullopt;
    const std::shared_ptr<cuda::GraphTag> ownedGraph(graph, m_calls.cuGraphDestroy);
    cuda::Replay replay = nullptr;
    if (!isWhole || m_calls.cuGraphInstantiateWithFlags(&replay, graph, 0) != Status::Success)
        return std::nullopt;
    return [this, owned = std::shared_ptr<cuda::ReplayTag>(replay, m_calls.cuGraphExecDestroy)] {
        m_driver.check(m_calls.cuGraphLaunch(owned.get(), m_stream), "cuGraphLaunch");
    };
}

DeviceBuffer::DeviceBuffer(const Device& device, size_t bytes) : m_device(device), m_size(bytes) {
    if (bytes > 0)
        device.m_driver.check(device.m_calls.cuMemAlloc_v2(&m_address, bytes), "cuMemAlloc");
}

DeviceBuffer::~DeviceBuffer() {
    if (m_address != 0)
        m_device.m_calls.cuMemFree_v2(m_address);
}

void* DeviceBuffer::data() const {
    return reinterpret_cast<void*>(m_address); // NOLINT(performance-no-int-to-ptr): cuDNN takes addresses as pointers
}

void DeviceBuffer::upload(size_t offset, const std::vector<std::byte>& bytes) const {
    m_device.m_driver.check(m_device.m_calls.cuMemcpyHtoD_v2(m_address + offset, bytes.data(), bytes.size()),
                            "cuMemcpyHtoD");
    m_device.synchronize();
}

void DeviceBuffer::poison() const {
    m_device.synchronize();
    m_device.m_driver.check(m_device.m_calls.cuMemsetD8_v2(m_address, 0xff, m_size), "cuMemsetD8");
    m_device.synchronize();
}

std::vector<std::byte> DeviceBuffer::download(size_t count) const {
    std::vector<std::byte> bytes(count);
    m_device.synchronize();
    m_device.m_driver.check(m_device.m_calls.cuMemcpyDtoH_v2(bytes.data(), m_address, count), "cuMemcpyDtoH");
    return bytes;
}

} // namespace probe

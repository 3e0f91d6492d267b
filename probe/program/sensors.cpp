#include "probe/program/sensors.h"

#include "probe/program/driver.h"

namespace probe {
namespace {

bool succeeded(nvml::Status status) {
    return status == nvml::Status::Success;
}

} // namespace

Sensors::Sensors() {
    try {
        if (nvml::Calls calls; succeeded(calls.nvmlInit_v2()))
            m_calls = calls;
    } catch (const Failure&) {
        m_calls.reset(); // Jetson and some containers have a driver but no NVML.
    }
}

bool Sensors::reportMachine() const {
    std::array<char, 96> text{};
    unsigned count = 0;
    if (!m_calls || !succeeded(m_calls->nvmlSystemGetDriverVersion(text.data(), text.size())) ||
        !succeeded(m_calls->nvmlDeviceGetCount_v2(&count)))
        return false;
    Event("driver").text("version", text.data()).send();
    for (unsigned index = 0; index < count; ++index) {
        nvml::Device device = nullptr;
        DeviceFacts facts{static_cast<int>(index)};
        if (succeeded(m_calls->nvmlDeviceGetHandleByIndex_v2(index, &device)) &&
            succeeded(m_calls->nvmlDeviceGetName(device, text.data(), text.size())) &&
            succeeded(
                m_calls->nvmlDeviceGetCudaComputeCapability(device, &facts.capabilityMajor, &facts.capabilityMinor))) {
            facts.name = text.data();
            facts.report();
        }
    }
    return true;
}

void Sensors::watch(const std::string& pciAddress) {
    if (!m_calls || !succeeded(m_calls->nvmlDeviceGetHandleByPciBusId_v2(pciAddress.c_str(), &m_device)))
        m_device = nullptr;
}

void Sensors::reportLoad() const {
    nvml::Utilization use{};
    if (m_device != nullptr && succeeded(m_calls->nvmlDeviceGetUtilizationRates(m_device, &use)))
        Event("load").number("percent", use.gpu).send();
}

void Sensors::addReadings(Event& event) const {
    if (m_device == nullptr)
        return;
    unsigned value = 0;
    if (succeeded(m_calls->nvmlDeviceGetTemperature(m_device, nvml::Sensor::Core, &value)))
        event.number("temperature_c", value);
    if (succeeded(m_calls->nvmlDeviceGetClockInfo(m_device, nvml::Clock::Multiprocessor, &value)))
        event.number("clock_mhz", value);
    if (succeeded(m_calls->nvmlDeviceGetPowerUsage(m_device, &value)))
        event.number("power_w", value / 1000.0);
    unsigned long long reasons = 0;
    if (succeeded(m_calls->nvmlDeviceGetCurrentClocksThrottleReasons(m_device, &reasons)))
        event.text("throttling", (reasons & nvml::thermalThrottles) != 0   ? "thermal"
                                 : (reasons & nvml::powerThrottles) != 0   ? "power"
                                 : (reasons & nvml::hardwareThrottle) != 0 ? "hardware"
                                                                           : "none");
}

} // namespace probe

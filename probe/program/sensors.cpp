#include "probe/program/sensors.h"

#include "probe/program/driver.h"

namespace probe {
namespace {

/// False also if this NVML lacks the call.
template <class Call, class... Arguments>
bool answers(Call* call, Arguments... arguments) {
    return call != nullptr && call(arguments...) == nvml::Status::Success;
}

/// A busy GPU is at its power cap as a rule, so that must not hide the others.
const char* worstOf(unsigned long long throttles) {
    if ((throttles & nvml::thermalThrottles) != 0)
        return "thermal";
    if ((throttles & nvml::hardwareThrottles) != 0)
        return "hardware";
    return (throttles & nvml::powerCap) != 0 ? "power" : "none";
}

} // namespace

Sensors::Sensors() {
    try {
        const nvml::Calls calls;
        if (calls.nvmlInit_v2 != nullptr)
            m_startStatus = calls.nvmlInit_v2();
        if (m_startStatus == nvml::Status::Success)
            m_calls = calls;
    } catch (const Failure&) {
        m_calls.reset(); // Jetson and some containers have a driver but no NVML.
    }
}

void Sensors::reportMachine() const {
    if (m_startStatus)
        Event("nvml").number("status", static_cast<int>(*m_startStatus)).send();
    if (!m_calls)
        return;
    constexpr unsigned longestText = 96;
    std::array<char, longestText> text{};
    if (answers(m_calls->nvmlSystemGetDriverVersion, text.data(), longestText))
        Event("driver").text("version", text.data()).send();
    unsigned count = 0;
    answers(m_calls->nvmlDeviceGetCount_v2, &count);
    for (unsigned index = 0; index < count; ++index) {
        nvml::Device device = nullptr;
        DeviceFacts facts{static_cast<int>(index)};
        if (answers(m_calls->nvmlDeviceGetHandleByIndex_v2, index, &device) &&
            answers(m_calls->nvmlDeviceGetCudaComputeCapability, device, &facts.capabilityMajor,
                    &facts.capabilityMinor)) {
            facts.name = answers(m_calls->nvmlDeviceGetName, device, text.data(), longestText) ? text.data() : "GPU";
            facts.report("card");
        }
    }
}

void Sensors::watch(const std::string& pciAddress) {
    if (!m_calls || !answers(m_calls->nvmlDeviceGetHandleByPciBusId_v2, pciAddress.c_str(), &m_device))
        m_device = nullptr;
}

void Sensors::reportLoad() const {
    nvml::Utilization use{};
    if (m_device != nullptr && answers(m_calls->nvmlDeviceGetUtilizationRates, m_device, &use))
        Event("load").number("percent", use.gpu).send();
}

Readings Sensors::read() const {
    Readings readings;
    if (!m_calls || m_device == nullptr)
        return readings;
    unsigned value = 0;
    if (answers(m_calls->nvmlDeviceGetTemperature, m_device, nvml::Sensor::Core, &value))
        readings.degrees = value;
    if (answers(m_calls->nvmlDeviceGetClockInfo, m_device, nvml::Clock::Multiprocessor, &value))
        readings.megahertz = value;
    if (answers(m_calls->nvmlDeviceGetPowerUsage, m_device, &value))
        readings.milliwatts = value;
    unsigned long long reasons = 0;
    // Driver 535 renamed this call.
    if (answers(m_calls->nvmlDeviceGetCurrentClocksEventReasons, m_device, &reasons) ||
        answers(m_calls->nvmlDeviceGetCurrentClocksThrottleReasons, m_device, &reasons))
        readings.throttles = reasons;
    return readings;
}

void Readings::addTo(Event& event) const {
    if (degrees)
        event.number("temperature_c", *degrees);
    if (megahertz)
        event.number("clock_mhz", *megahertz);
    if (milliwatts)
        event.number("power_w", *milliwatts / 1000.0);
    if (throttles)
        event.text("throttling", worstOf(*throttles));
}

} // namespace probe

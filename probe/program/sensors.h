#pragma once

#include "probe/program/api.h"
#include "probe/program/library.h"

namespace probe {

namespace nvml {
struct Calls {
    Library library{"libnvidia-ml.so.1", Failure::Kind::NoDriver};
    NVML_CALLS(BIND_CALL)
};
} // namespace nvml

/// NVML, where it exists. Without it, or without a given sensor, nothing is reported and nothing fails.
class Sensors {
public:
    Sensors();

    /// Reports the driver's version and every GPU, far sooner than starting CUDA would. False if it cannot.
    bool reportMachine() const;

    /// By PCI address, because NVML and CUDA number devices differently.
    void watch(const std::string& pciAddress);
    /// How busy other programs keep the GPU. Call it before any work of our own.
    void reportLoad() const;
    void addReadings(Event& event) const;

private:
    std::optional<nvml::Calls> m_calls;
    nvml::Device m_device = nullptr;
};

} // namespace probe

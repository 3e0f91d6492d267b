#pragma once

// Reads a GPU's sensors during a benchmark.

#include "probe/program/api.h"
#include "probe/program/library.h"

namespace probe {

namespace nvml {
struct Calls {
    Library library{"libnvidia-ml.so.1", Failure::Kind::NoDriver};
    NVML_CALLS(BIND_OPTIONAL_CALL)
};
} // namespace nvml

struct Readings {
    std::optional<unsigned> degrees, megahertz, milliwatts;
    std::optional<unsigned long long> throttles;

    void addTo(Event& event) const;
};

/// NVML, where it exists. Without it, or without a given call or sensor, nothing is reported and nothing fails.
class Sensors {
public:
    Sensors();

    /// Reports whether NVML started, the kernel driver's version, and every card, also those that CUDA does not offer.
    void reportMachine() const;

    /// By PCI address, because NVML and CUDA number devices differently.
    void watch(const std::string& pciAddress);
    /// How busy other programs keep the GPU. Call it before any work of our own.
    void reportLoad() const;
    Readings read() const;

private:
    std::optional<nvml::Calls> m_calls; ///< Only if it started.
    std::optional<nvml::Status> m_startStatus;
    nvml::Device m_device = nullptr;
};

} // namespace probe

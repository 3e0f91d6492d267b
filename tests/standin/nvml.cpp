// NVML for the stand-in driver. It numbers the GPUs in the opposite order, and GPU n runs at 60 + n degrees.
// Like an NVML from before driver 535, it lacks nvmlDeviceGetCurrentClocksEventReasons.

#include "tests/standin/control.h"

#include <array>
#include <cstdio>

namespace {

std::array<unsigned, 8> devices{0, 1, 2, 3, 4, 5, 6, 7};

int give(unsigned* to, long value) {
    *to = static_cast<unsigned>(value);
    return 0;
}

} // namespace

extern "C" {

int nvmlInit_v2() {
    return setting("STANDIN_NVML_STATUS", 0);
}
int nvmlDeviceGetCount_v2(unsigned* count) {
    return give(count, setting("STANDIN_GPUS", 1));
}
int nvmlDeviceGetTemperature(const unsigned* device, int, unsigned* degrees) {
    return give(degrees, 60 + *device);
}
int nvmlDeviceGetClockInfo(unsigned*, int, unsigned* megahertz) {
    return give(megahertz, 1500);
}
int nvmlDeviceGetPowerUsage(unsigned*, unsigned* milliwatts) {
    return give(milliwatts, 250'000);
}
int nvmlDeviceGetUtilizationRates(unsigned*, unsigned* rates) {
    return give(rates, setting("STANDIN_LOAD", 0));
}

int nvmlSystemGetDriverVersion(char* version, unsigned length) {
    return std::snprintf(version, length, "%d.10.01", setting("STANDIN_DRIVER", 620)) > 0 ? 0 : 1;
}

int nvmlDeviceGetName(const unsigned* device, char* name, unsigned length) {
    return std::snprintf(name, length, "Stand-in GPU %u", *device) > 0 ? 0 : 1;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, unsigned** device) {
    *device = &devices.at(static_cast<unsigned>(setting("STANDIN_GPUS", 1)) - 1 - index);
    return 0;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char* address, unsigned** device) {
    *device = &devices.at(std::strtoul(address + 5, nullptr, 10));
    return 0;
}

int nvmlDeviceGetCudaComputeCapability(const unsigned* device, int* major, int* minor) {
    *major = capabilityOf(static_cast<int>(*device)) / 10;
    *minor = capabilityOf(static_cast<int>(*device)) % 10;
    return 0;
}

int nvmlDeviceGetCurrentClocksThrottleReasons(unsigned*, unsigned long long* reasons) {
    *reasons = setting("STANDIN_THROTTLES", setting("STANDIN_LOAD", 0) > 0 ? 0x20 : 0);
    return 0;
}

} // extern "C"

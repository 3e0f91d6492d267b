#pragma once

// Tests steer the stand-in GPU through the environment:
//   STANDIN_FAULT        wrong, one-wrong, nan, zeros, unwritten, fail, hang, crash, unsupported, out-of-memory or full
//   STANDIN_FAULT_AFTER  how many configurations go right first
//   STANDIN_INIT_STATUS, STANDIN_CONTEXT_STATUS, STANDIN_NVML_STATUS, STANDIN_PLAN_STATUS: what those calls return
//   STANDIN_GPUS, STANDIN_CAPABILITY (90 for 9.0), STANDIN_FIRST_CAPABILITY (of GPU 0 alone), STANDIN_NAME,
//   STANDIN_MEGABYTES, STANDIN_DRIVER (its major), STANDIN_CUDA (the major that libcuda offers), STANDIN_LOAD
//   (percent), STANDIN_SPEED (percent), STANDIN_PAUSE (milliseconds for each search), STANDIN_CAPTURE (0 for none),
//   STANDIN_NVRTC_NEWEST (a capability), STANDIN_THROTTLES (NVML's bits), STANDIN_INTEGRATED (1 if it is)

#include <cstdlib>
#include <functional>
#include <string_view>

inline int setting(const char* name, int usual) {
    const char* value = std::getenv(name);
    return value != nullptr ? static_cast<int>(std::strtol(value, nullptr, 10)) : usual;
}

inline bool faultIs(std::string_view name) {
    const char* fault = std::getenv("STANDIN_FAULT");
    return fault != nullptr && name == fault;
}

inline int capabilityOf(int device) {
    const int usual = setting("STANDIN_CAPABILITY", 90);
    return device == 0 ? setting("STANDIN_FIRST_CAPABILITY", usual) : usual;
}

struct StandinKernel {
    double milliseconds = 0;     ///< On the GPU.
    double hostMilliseconds = 0; ///< What the call that launches it costs the CPU.
    std::function<void()> compute;
};

/// What the stand-in driver shares with the stand-in cuDNN.
struct StandinDevice {
    bool hasContext = false;
    bool (*holds)(const void* address, size_t bytes) = nullptr;
    void (*launch)(const void* stream, const StandinKernel& kernel) = nullptr;
};

#pragma once

// Tests steer the stand-in GPU through the environment:
//   STANDIN_FAULT        wrong, nan, zeros, unwritten, fail, hang, crash, unsupported, out-of-memory, full or exclusive
//   STANDIN_FAULT_AFTER  how many configurations go right first
//   STANDIN_GPUS, STANDIN_CAPABILITY (90 for 9.0), STANDIN_MEGABYTES, STANDIN_DRIVER (its major), STANDIN_LOAD
//   (percent), STANDIN_SPEED (percent), STANDIN_PAUSE (milliseconds for each search)

#include <cstdlib>
#include <string_view>

inline int setting(const char* name, int usual) {
    const char* value = std::getenv(name);
    return value != nullptr ? static_cast<int>(std::strtol(value, nullptr, 10)) : usual;
}

inline bool faultIs(std::string_view name) {
    const char* fault = std::getenv("STANDIN_FAULT");
    return fault != nullptr && name == fault;
}

/// What the stand-in driver shares with the stand-in cuDNN.
struct StandinDevice {
    bool hasContext = false;
    double clockMilliseconds = 0;
    unsigned long writes = 0; ///< Grows whenever the host changes device memory.
    bool (*holds)(const void* address, size_t bytes) = nullptr;
};

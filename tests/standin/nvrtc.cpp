// An NVRTC that compiles nothing. Like the real one, it opens its builtins by name, and knows only some GPUs.

#include "tests/standin/control.h"

#include <cstring>

#include <dlfcn.h>

namespace {

const char* lastLog = "";

} // namespace

extern "C" {

int nvrtcVersion(int* major, int* minor) {
    *major = CUDA_MAJOR;
    *minor = 0;
    return 0;
}

int nvrtcCreateProgram(void** program) {
    *program = program;
    return 0;
}

int nvrtcDestroyProgram() {
    return 0;
}

int nvrtcCompileProgram(void*, int, const char* const* options) {
    constexpr int invalidOption = 5;
    constexpr int builtinsFailed = 7;
    const char* architecture = std::strrchr(options[0], '_') + 1;
    if (std::strtol(architecture, nullptr, 10) > setting("STANDIN_NVRTC_NEWEST", 120)) {
        lastLog = "nvrtc: error: invalid value for --gpu-architecture (-arch)\n";
        return invalidOption;
    }
    if (dlopen(BUILTINS, RTLD_NOW) == nullptr) {
        lastLog = "nvrtc: error: failed to open " BUILTINS ".\n  Check that " BUILTINS " is there.\n";
        return builtinsFailed;
    }
    return 0;
}

int nvrtcGetProgramLogSize(void*, size_t* size) {
    *size = std::strlen(lastLog) + 1;
    return 0;
}

int nvrtcGetProgramLog(void*, char* log) {
    std::memcpy(log, lastLog, std::strlen(lastLog) + 1);
    return 0;
}

} // extern "C"

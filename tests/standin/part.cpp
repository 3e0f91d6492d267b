// A sub-library, or a stand-in for cuBLAS or NVRTC. Like the real ones, it names the cuBLAS that it would open.

#include <cstddef>

extern "C" size_t standinPartVersion() {
    return VERSION_NUMBER;
}

extern "C" const char* standinCublas() {
    return "libcublasLt.so." CUDA_MAJOR_TEXT;
}

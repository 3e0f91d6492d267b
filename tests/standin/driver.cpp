// A driver whose device memory is the host's, and whose clock moves only when the stand-in cuDNN works.

#include "tests/standin/api.h"
#include "tests/standin/control.h"

#include <cmath>
#include <cstdio>
#include <cstring>
#include <map>
#include <vector>

#undef cuMemAlloc
#undef cuEventElapsedTime

struct CUevent_st {
    double time = 0;
};

namespace {

bool initialised = false;
std::map<CUdeviceptr, std::vector<char>> blocks;

char* memoryAt(CUdeviceptr address, size_t bytes) {
    auto block = blocks.upper_bound(address);
    if (block == blocks.begin() || address + bytes > (--block)->first + block->second.size())
        return nullptr;
    return block->second.data() + (address - block->first);
}

size_t freeBytes() {
    size_t available = static_cast<size_t>(faultIs("full") ? 3 : setting("STANDIN_MEGABYTES", 320)) << 20;
    for (const auto& [address, block] : blocks)
        available -= block.size();
    return available;
}

} // namespace

extern "C" {

StandinDevice standinDevice{false, 0, 0, [](const void* address, size_t bytes) {
                                return memoryAt(reinterpret_cast<CUdeviceptr>(address), bytes) != nullptr;
                            }};

CUresult cuInit(unsigned) {
    const char* visible = std::getenv("CUDA_VISIBLE_DEVICES");
    initialised = setting("STANDIN_GPUS", 1) > 0 && (visible == nullptr || *visible != '\0');
    return initialised ? CUDA_SUCCESS : CUDA_ERROR_NO_DEVICE;
}

CUresult cuDriverGetVersion(int* version) {
    *version = setting("STANDIN_DRIVER", 620) >= 580 ? 13000 : 12000;
    return CUDA_SUCCESS;
}

CUresult cuGetErrorName(CUresult error, const char** name) {
    *name = error == CUDA_ERROR_OUT_OF_MEMORY ? "CUDA_ERROR_OUT_OF_MEMORY"
            : error == CUDA_ERROR_NO_DEVICE   ? "CUDA_ERROR_NO_DEVICE"
                                              : "CUDA_ERROR_OTHER";
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int* count) {
    *count = std::getenv("CUDA_VISIBLE_DEVICES") != nullptr ? 1 : setting("STANDIN_GPUS", 1);
    return initialised ? CUDA_SUCCESS : CUDA_ERROR_NOT_INITIALIZED;
}

CUresult cuDeviceGet(CUdevice* device, int ordinal) {
    *device = setting("CUDA_VISIBLE_DEVICES", ordinal);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetName(char* name, int length, CUdevice device) {
    std::snprintf(name, static_cast<size_t>(length), "Stand-in GPU %d", device);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetPCIBusId(char* address, int length, CUdevice device) {
    std::snprintf(address, static_cast<size_t>(length), "0000:%02d:00.0", device);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice) {
    const int capability = setting("STANDIN_CAPABILITY", 90);
    *value = std::map<int, int>{{CU_DEVICE_ATTRIBUTE_CLOCK_RATE, 1'500'000},
                                {CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 50},
                                {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, capability / 10},
                                {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, capability % 10}}
                 .at(attribute);
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice) {
    *context = reinterpret_cast<CUcontext>(&standinDevice);
    return faultIs("exclusive") ? CUDA_ERROR_DEVICE_UNAVAILABLE : CUDA_SUCCESS;
}

CUresult cuCtxSetCurrent(CUcontext context) {
    standinDevice.hasContext = context == reinterpret_cast<CUcontext>(&standinDevice);
    return CUDA_SUCCESS;
}

CUresult cuCtxSynchronize() {
    return standinDevice.hasContext ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
}

CUresult cuMemGetInfo_v2(size_t* available, size_t* total) {
    *available = freeBytes();
    *total = size_t{1} << 30;
    return cuCtxSynchronize();
}

/// The plain name has the old, 32-bit ABI.
CUresult cuMemAlloc(unsigned*, unsigned) {
    std::abort();
}

CUresult cuMemAlloc_v2(CUdeviceptr* address, size_t bytes) {
    if (bytes == 0 || bytes > freeBytes())
        return bytes == 0 ? CUDA_ERROR_INVALID_VALUE : CUDA_ERROR_OUT_OF_MEMORY;
    std::vector<char> block(bytes);
    *address = reinterpret_cast<CUdeviceptr>(block.data());
    blocks[*address] = std::move(block);
    return cuCtxSynchronize();
}

CUresult cuMemFree_v2(CUdeviceptr address) {
    return blocks.erase(address) == 1 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemcpyHtoD_v2(CUdeviceptr to, const void* from, size_t bytes) {
    ++standinDevice.writes;
    char* memory = memoryAt(to, bytes);
    return memory != nullptr && std::memcpy(memory, from, bytes) != nullptr ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemcpyDtoH_v2(void* to, CUdeviceptr from, size_t bytes) {
    const char* memory = memoryAt(from, bytes);
    return memory != nullptr && std::memcpy(to, memory, bytes) != nullptr ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemsetD8_v2(CUdeviceptr to, unsigned char value, size_t bytes) {
    ++standinDevice.writes;
    char* memory = memoryAt(to, bytes);
    return memory != nullptr && std::memset(memory, value, bytes) != nullptr ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuEventCreate(CUevent* event, unsigned) {
    *event = new CUevent_st;
    return cuCtxSynchronize();
}

CUresult cuEventDestroy_v2(CUevent event) {
    delete event;
    return CUDA_SUCCESS;
}

CUresult cuEventRecord(CUevent event, CUstream) {
    event->time = standinDevice.clockMilliseconds;
    return CUDA_SUCCESS;
}

CUresult cuEventSynchronize(CUevent) {
    return CUDA_SUCCESS;
}

/// Coarse, so that only a long batch gives a true speed.
CUresult cuEventElapsedTime(float* milliseconds, CUevent start, CUevent end) {
    *milliseconds = static_cast<float>(std::ceil((end->time - start->time) * 5) / 5);
    return CUDA_SUCCESS;
}

} // extern "C"

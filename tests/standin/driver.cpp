// A driver whose device memory is the host's, and whose clock moves only when the stand-in cuDNN works.

#include "tests/standin/api.h"
#include "tests/standin/control.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#undef cuMemAlloc
#undef cuEventElapsedTime

struct CUevent_st {
    double time = 0;
};

/// Captured launches, as one kernel: they all write the same result.
struct CUgraph_st {
    StandinKernel all;
};
struct CUgraphExec_st : CUgraph_st {};

struct CUstream_st {
    std::unique_ptr<CUgraph_st> capture;
};

namespace {

bool initialised = false;
double clockMilliseconds = 0;
CUstream_st ownStream;
/// Only the last kernel is computed, and only when the host reads memory, or timing would take hours.
std::function<void()> uncomputed;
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

/// The CPU really spends the call's cost, and the GPU waits for it. So only a replayed graph shows a short kernel's
/// own speed.
void launch(const void* stream, const StandinKernel& kernel) {
    const auto until =
        std::chrono::steady_clock::now() + std::chrono::duration<double, std::milli>(kernel.hostMilliseconds);
    while (std::chrono::steady_clock::now() < until) {
    }
    if (stream == &ownStream && ownStream.capture) {
        ownStream.capture->all.milliseconds += kernel.milliseconds;
        ownStream.capture->all.compute = kernel.compute;
        return;
    }
    // Events on one stream do not see the work of another.
    if (stream == &ownStream)
        clockMilliseconds += std::max(kernel.milliseconds, kernel.hostMilliseconds);
    uncomputed = kernel.compute;
}

bool holds(const void* address, size_t bytes) {
    return memoryAt(reinterpret_cast<CUdeviceptr>(address), bytes) != nullptr;
}

} // namespace

extern "C" {

StandinDevice standinDevice{.holds = holds, .launch = launch};

CUresult cuInit(unsigned) {
    const char* visible = std::getenv("CUDA_VISIBLE_DEVICES");
    initialised = setting("STANDIN_GPUS", 1) > 0 && (visible == nullptr || *visible != '\0');
    return static_cast<CUresult>(setting("STANDIN_INIT_STATUS", initialised ? CUDA_SUCCESS : CUDA_ERROR_NO_DEVICE));
}

CUresult cuDriverGetVersion(int* version) {
    *version = setting("STANDIN_CUDA", setting("STANDIN_DRIVER", 620) >= 580 ? 13 : 12) * 1000;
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
    const char* model = std::getenv("STANDIN_NAME");
    std::snprintf(name, static_cast<size_t>(length), "%s %d", model != nullptr ? model : "Stand-in GPU", device);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetPCIBusId(char* address, int length, CUdevice device) {
    std::snprintf(address, static_cast<size_t>(length), "0000:%02d:00.0", device);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device) {
    const int capability = capabilityOf(device);
    const std::map<int, int> known{{CU_DEVICE_ATTRIBUTE_CLOCK_RATE, 1'500'000},
                                   {CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 50},
                                   {CU_DEVICE_ATTRIBUTE_INTEGRATED, setting("STANDIN_INTEGRATED", 0)},
                                   {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, capability / 10},
                                   {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, capability % 10}};
    *value = known.contains(attribute) ? known.at(attribute) : 1024; // Real TensorFlow asks for many more.
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice) {
    *context = reinterpret_cast<CUcontext>(&standinDevice);
    return static_cast<CUresult>(setting("STANDIN_CONTEXT_STATUS", CUDA_SUCCESS));
}

CUresult cuCtxSetCurrent(CUcontext context) {
    standinDevice.hasContext = context == reinterpret_cast<CUcontext>(&standinDevice);
    return CUDA_SUCCESS;
}

CUresult cuCtxSynchronize() {
    return standinDevice.hasContext ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
}

CUresult cuMemGetInfo_v2(size_t* available, size_t* total) {
    // An integrated GPU reports the page cache as used.
    *available = setting("STANDIN_INTEGRATED", 0) != 0 ? size_t{1} << 20 : freeBytes();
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
    uncomputed = {};
    return blocks.erase(address) == 1 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemcpyHtoD_v2(CUdeviceptr to, const void* from, size_t bytes) {
    uncomputed = {};
    char* memory = memoryAt(to, bytes);
    return memory != nullptr && std::memcpy(memory, from, bytes) != nullptr ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemcpyDtoH_v2(void* to, CUdeviceptr from, size_t bytes) {
    if (uncomputed)
        std::exchange(uncomputed, {})();
    const char* memory = memoryAt(from, bytes);
    return memory != nullptr && std::memcpy(to, memory, bytes) != nullptr ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemsetD8_v2(CUdeviceptr to, unsigned char value, size_t bytes) {
    uncomputed = {};
    char* memory = memoryAt(to, bytes);
    return memory != nullptr && std::memset(memory, value, bytes) != nullptr ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuStreamCreate(CUstream* stream, unsigned) {
    *stream = &ownStream;
    return cuCtxSynchronize();
}

CUresult cuStreamBeginCapture_v2(CUstream stream, CUstreamCaptureMode) {
    if (stream != &ownStream || setting("STANDIN_CAPTURE", 1) == 0)
        return CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
    stream->capture = std::make_unique<CUgraph_st>();
    return CUDA_SUCCESS;
}

CUresult cuStreamEndCapture(CUstream stream, CUgraph* graph) {
    *graph = stream->capture.release();
    return *graph != nullptr ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec* replay, CUgraph graph, unsigned long long) {
    *replay = new CUgraphExec_st{*graph};
    return CUDA_SUCCESS;
}

CUresult cuGraphLaunch(CUgraphExec replay, CUstream stream) {
    launch(stream, replay->all);
    return CUDA_SUCCESS;
}

CUresult cuGraphExecDestroy(CUgraphExec replay) {
    delete replay;
    return CUDA_SUCCESS;
}

CUresult cuGraphDestroy(CUgraph graph) {
    delete graph;
    return CUDA_SUCCESS;
}

CUresult cuEventCreate(CUevent* event, unsigned) {
    *event = new CUevent_st;
    return cuCtxSynchronize();
}

CUresult cuEventDestroy_v2(CUevent event) {
    delete event;
    return CUDA_SUCCESS;
}

CUresult cuEventRecord(CUevent event, CUstream stream) {
    event->time = stream == &ownStream ? clockMilliseconds : 0;
    return CUDA_SUCCESS;
}

CUresult cuEventSynchronize(CUevent) {
    return CUDA_SUCCESS;
}

/// In steps of 10 µs, so that a single launch does not give a true speed.
CUresult cuEventElapsedTime(float* milliseconds, CUevent start, CUevent end) {
    *milliseconds = static_cast<float>(std::ceil((end->time - start->time) * 100) / 100);
    return CUDA_SUCCESS;
}

} // extern "C"

#pragma once

// The few calls and constants of cuDNN, the CUDA driver, NVRTC and NVML that the probe uses. They are declared here
// because a tool that installs cuDNN cannot need its headers; tests/probe/signatures.cpp holds them against the real
// ones.

#include <array>
#include <cstddef>

namespace probe::cuda {
using Stream = struct StreamTag*;
} // namespace probe::cuda

namespace probe::dnn {

using Handle = struct HandleTag*;
using Tensor = struct TensorTag*;
using Filter = struct FilterTag*;
using Convolution = struct ConvolutionTag*;

/// As cuDNN 9 numbers them, where the thousands give the category.
enum class Status : int {
    Success = 0,
    PartOfAnotherRelease = 1002,
    PartDidNotLoad = 1008,
    NotSupported = 3000,
    IncompatibleDriver = 3005,
    IncompatibleRuntime = 3006,
    ArchitectureMismatch = 3007,
    PrerequisiteMissing = 3008,
    PartUnavailable = 3009,
    DeviceAllocationFailed = 4004,
};
enum class StatusBefore9 : int {
    AllocationFailed = 2,
    ArchitectureMismatch = 6,
    NotSupported = 9,
    PrerequisiteMissing = 11,
    PartOfAnotherRelease = 14
};
enum class DataType : int { Float = 0, Half = 2, BFloat16 = 9 };
enum class Format : int { Nchw = 0, Nhwc = 1 };
enum class Mode : int { CrossCorrelation = 1 };
enum class Math : int { Default = 0, TensorOp = 1, TensorOpAllowConversion = 2, Fma = 3 };
enum class Algorithm : int {};

/// One result of an algorithm search. The three passes have records of one layout.
struct Trial {
    Algorithm algorithm;
    Status status;
    float milliseconds;
    size_t memory;
    int determinism;
    Math math;
    std::array<int, 3> reserved;
};

// clang-format off
#define CUDNN_CALLS(X)                                                                                                 \
    X(cudnnGetErrorString, const char*(Status))                                                                        \
    X(cudnnCreate, Status(Handle*))                                                                                    \
    X(cudnnDestroy, Status(Handle))                                                                                    \
    X(cudnnSetStream, Status(Handle, cuda::Stream))

#define LEGACY_CALLS(X) \
    X(cudnnCreateTensorDescriptor, Status(Tensor*))                                                                    \
    X(cudnnDestroyTensorDescriptor, Status(Tensor))                                                                    \
    X(cudnnSetTensor4dDescriptor, Status(Tensor, Format, DataType, int, int, int, int))                                \
    X(cudnnGetTensor4dDescriptor, Status(Tensor, DataType*, int*, int*, int*, int*, int*, int*, int*, int*))           \
    X(cudnnCreateFilterDescriptor, Status(Filter*))                                                                    \
    X(cudnnDestroyFilterDescriptor, Status(Filter))                                                                    \
    X(cudnnSetFilter4dDescriptor, Status(Filter, DataType, Format, int, int, int, int))                                \
    X(cudnnGetFilter4dDescriptor, Status(Filter, DataType*, Format*, int*, int*, int*, int*))                          \
    X(cudnnCreateConvolutionDescriptor, Status(Convolution*))                                                          \
    X(cudnnDestroyConvolutionDescriptor, Status(Convolution))                                                          \
    X(cudnnSetConvolution2dDescriptor, Status(Convolution, int, int, int, int, int, int, Mode, DataType))              \
    X(cudnnGetConvolution2dDescriptor, Status(Convolution, int*, int*, int*, int*, int*, int*, Mode*, DataType*))      \
    X(cudnnSetConvolutionMathType, Status(Convolution, Math))                                                          \
    X(cudnnGetConvolutionMathType, Status(Convolution, Math*))                                                         \
    X(cudnnSetConvolutionGroupCount, Status(Convolution, int))                                                         \
    X(cudnnGetConvolution2dForwardOutputDim, Status(Convolution, Tensor, Filter, int*, int*, int*, int*))              \
    X(cudnnFindConvolutionForwardAlgorithmEx, Status(Handle, Tensor, const void*, Filter, const void*, Convolution,    \
                                                     Tensor, void*, int, int*, Trial*, void*, size_t))             \
    X(cudnnFindConvolutionBackwardDataAlgorithmEx, Status(Handle, Filter, const void*, Tensor, const void*,            \
                                                          Convolution, Tensor, void*, int, int*, Trial*, void*,    \
                                                          size_t))                                                     \
    X(cudnnFindConvolutionBackwardFilterAlgorithmEx, Status(Handle, Tensor, const void*, Tensor, const void*,          \
                                                            Convolution, Filter, void*, int, int*, Trial*, void*,  \
                                                            size_t))                                                   \
    X(cudnnGetConvolutionForwardWorkspaceSize, Status(Handle, Tensor, Filter, Convolution, Tensor, Algorithm,          \
                                                      size_t*))                                                        \
    X(cudnnGetConvolutionBackwardDataWorkspaceSize, Status(Handle, Filter, Tensor, Convolution, Tensor, Algorithm,     \
                                                           size_t*))                                                   \
    X(cudnnGetConvolutionBackwardFilterWorkspaceSize, Status(Handle, Tensor, Tensor, Convolution, Filter, Algorithm,   \
                                                             size_t*))                                                 \
    X(cudnnConvolutionForward, Status(Handle, const void*, Tensor, const void*, Filter, const void*, Convolution,      \
                                      Algorithm, void*, size_t, const void*, Tensor, void*))                           \
    X(cudnnConvolutionBackwardData, Status(Handle, const void*, Filter, const void*, Tensor, const void*, Convolution, \
                                           Algorithm, void*, size_t, const void*, Tensor, void*))                      \
    X(cudnnConvolutionBackwardFilter, Status(Handle, const void*, Tensor, const void*, Tensor, const void*,            \
                                             Convolution, Algorithm, void*, size_t, const void*, Filter, void*))
// clang-format on

using VersionGetter = size_t();
using VersionCheck = Status();
using LastErrorGetter = void(char*, size_t);

} // namespace probe::dnn

namespace probe::cuda {

using Context = struct ContextTag*;
using Event = struct EventTag*;
using Graph = struct GraphTag*;
using Replay = struct ReplayTag*;
using Address = unsigned long long;

enum class Status : int {
    Success = 0,
    OutOfMemory = 2,
    StubLibrary = 34,
    DeviceUnavailable = 46,
    NoDevice = 100,
    UncorrectableMemory = 214,
};
enum class CaptureMode : int { Relaxed = 2 };
constexpr unsigned nonBlockingStream = 1;
enum class Attribute : int {
    ClockKilohertz = 13,
    Multiprocessors = 16,
    Integrated = 18,
    CapabilityMajor = 75,
    CapabilityMinor = 76
};

// cuda.h hides the _v2 names behind macros. The plain ones exist too, with an older ABI.
#define DRIVER_CALLS(X)                                                                                                \
    X(cuInit, Status(unsigned))                                                                                        \
    X(cuDriverGetVersion, Status(int*))                                                                                \
    X(cuGetErrorName, Status(Status, const char**))                                                                    \
    X(cuDeviceGetCount, Status(int*))                                                                                  \
    X(cuDeviceGet, Status(int*, int))                                                                                  \
    X(cuDeviceGetName, Status(char*, int, int))                                                                        \
    X(cuDeviceGetAttribute, Status(int*, Attribute, int))                                                              \
    X(cuDeviceGetPCIBusId, Status(char*, int, int))                                                                    \
    X(cuDevicePrimaryCtxRetain, Status(Context*, int))

#define DEVICE_CALLS(X)                                                                                                \
    X(cuCtxSetCurrent, Status(Context))                                                                                \
    X(cuCtxSynchronize, Status())                                                                                      \
    X(cuMemGetInfo_v2, Status(size_t*, size_t*))                                                                       \
    X(cuMemAlloc_v2, Status(Address*, size_t))                                                                         \
    X(cuMemFree_v2, Status(Address))                                                                                   \
    X(cuMemcpyHtoD_v2, Status(Address, const void*, size_t))                                                           \
    X(cuMemcpyDtoH_v2, Status(void*, Address, size_t))                                                                 \
    X(cuMemsetD8_v2, Status(Address, unsigned char, size_t))                                                           \
    X(cuStreamCreate, Status(Stream*, unsigned))                                                                       \
    X(cuEventCreate, Status(Event*, unsigned))                                                                         \
    X(cuEventDestroy_v2, Status(Event))                                                                                \
    X(cuEventRecord, Status(Event, Stream))                                                                            \
    X(cuEventSynchronize, Status(Event))                                                                               \
    X(cuEventElapsedTime, Status(float*, Event, Event))

// A driver from before CUDA 11.4 lacks some of these.
#define CAPTURE_CALLS(X)                                                                                               \
    X(cuStreamBeginCapture_v2, Status(Stream, CaptureMode))                                                            \
    X(cuStreamEndCapture, Status(Stream, Graph*))                                                                      \
    X(cuGraphInstantiateWithFlags, Status(Replay*, Graph, unsigned long long))                                         \
    X(cuGraphLaunch, Status(Replay, Stream))                                                                           \
    X(cuGraphExecDestroy, Status(Replay))                                                                              \
    X(cuGraphDestroy, Status(Graph))

} // namespace probe::cuda

namespace probe::nvrtc {

using Program = struct ProgramTag*;

enum class Status : int { Success = 0, InvalidOption = 5, BuiltinsFailed = 7 };

#define NVRTC_CALLS(X)                                                                                                 \
    X(nvrtcVersion, Status(int*, int*))                                                                                \
    X(nvrtcCreateProgram, Status(Program*, const char*, const char*, int, const char* const*, const char* const*))     \
    X(nvrtcDestroyProgram, Status(Program*))                                                                           \
    X(nvrtcCompileProgram, Status(Program, int, const char* const*))                                                   \
    X(nvrtcGetProgramLogSize, Status(Program, size_t*))                                                                \
    X(nvrtcGetProgramLog, Status(Program, char*))

} // namespace probe::nvrtc

namespace probe::nvml {

using Device = struct DeviceTag*;

enum class Status : int { Success = 0 };
enum class Sensor : int { Core = 0 };
enum class Clock : int { Multiprocessor = 1 };

struct Utilization {
    unsigned gpu, memory;
};

constexpr unsigned long long powerCap = 0x04;
constexpr unsigned long long thermalThrottles = 0x20 | 0x40; // In software, and in hardware.
// A slowdown, and the power brake that a failing supply pulls. Each at least halves the clocks.
constexpr unsigned long long hardwareThrottles = 0x08 | 0x80;

#define NVML_CALLS(X)                                                                                                  \
    X(nvmlInit_v2, Status())                                                                                           \
    X(nvmlSystemGetDriverVersion, Status(char*, unsigned))                                                             \
    X(nvmlDeviceGetCount_v2, Status(unsigned*))                                                                        \
    X(nvmlDeviceGetHandleByIndex_v2, Status(unsigned, Device*))                                                        \
    X(nvmlDeviceGetHandleByPciBusId_v2, Status(const char*, Device*))                                                  \
    X(nvmlDeviceGetName, Status(Device, char*, unsigned))                                                              \
    X(nvmlDeviceGetCudaComputeCapability, Status(Device, int*, int*))                                                  \
    X(nvmlDeviceGetTemperature, Status(Device, Sensor, unsigned*))                                                     \
    X(nvmlDeviceGetClockInfo, Status(Device, Clock, unsigned*))                                                        \
    X(nvmlDeviceGetPowerUsage, Status(Device, unsigned*))                                                              \
    X(nvmlDeviceGetUtilizationRates, Status(Device, Utilization*))                                                     \
    X(nvmlDeviceGetCurrentClocksEventReasons, Status(Device, unsigned long long*))                                     \
    X(nvmlDeviceGetCurrentClocksThrottleReasons, Status(Device, unsigned long long*))

} // namespace probe::nvml

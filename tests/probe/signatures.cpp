// The probe declares NVIDIA's calls itself. Where the real headers exist, every declaration is held against them.

#include "core/model/driver.h"
#include "probe/program/graph_api.h"

#include <gtest/gtest.h>

#ifdef HAVE_NVIDIA_HEADERS
#include <cuda.h>
#include <cudnn.h>
#include <nvrtc.h>
#endif
#ifdef HAVE_NVML_HEADER
#include <nvml.h>
#endif

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace {

/// Which of NVIDIA's types each of ours stands for. Any other type must be the very same.
template <class Ours, class Theirs>
constexpr bool standsFor = std::is_same_v<Ours, Theirs>;
template <class Ours, class Theirs>
constexpr bool standsFor<Ours*, Theirs*> = standsFor<Ours, Theirs>;
template <class Result, class... Ours, class TheirResult, class... Theirs>
constexpr bool standsFor<Result(Ours...), TheirResult(Theirs...)> = standsFor<Result, TheirResult> &&
                                                                    (standsFor<Ours, Theirs> && ...);

#define STANDS_FOR(Ours, Theirs)                                                                                       \
    template <>                                                                                                        \
    [[maybe_unused]] constexpr bool standsFor<Ours, Theirs> = sizeof(Ours) == sizeof(Theirs);
#define EXPECT_SIGNATURE(name, ...) EXPECT_TRUE((standsFor<__VA_ARGS__, decltype(::name)>)) << #name;
#define EXPECT_CONSTANT(ours, theirs) EXPECT_EQ(static_cast<long long>(ours), static_cast<long long>(theirs))

#ifdef HAVE_NVIDIA_HEADERS
// NOLINTBEGIN(bugprone-sizeof-expression): the handles are pointers, and their size is what is meant
STANDS_FOR(probe::dnn::Handle, cudnnHandle_t)
STANDS_FOR(probe::dnn::Tensor, cudnnTensorDescriptor_t)
STANDS_FOR(probe::dnn::Filter, cudnnFilterDescriptor_t)
STANDS_FOR(probe::dnn::Convolution, cudnnConvolutionDescriptor_t)
STANDS_FOR(probe::dnn::Status, cudnnStatus_t)
STANDS_FOR(probe::dnn::DataType, cudnnDataType_t)
STANDS_FOR(probe::dnn::Format, cudnnTensorFormat_t)
STANDS_FOR(probe::dnn::Mode, cudnnConvolutionMode_t)
STANDS_FOR(probe::dnn::Math, cudnnMathType_t)
STANDS_FOR(probe::dnn::Algorithm, cudnnConvolutionFwdAlgo_t)
STANDS_FOR(probe::dnn::Algorithm, cudnnConvolutionBwdDataAlgo_t)
STANDS_FOR(probe::dnn::Algorithm, cudnnConvolutionBwdFilterAlgo_t)
STANDS_FOR(probe::dnn::Trial, cudnnConvolutionFwdAlgoPerf_t)
STANDS_FOR(probe::dnn::Trial, cudnnConvolutionBwdDataAlgoPerf_t)
STANDS_FOR(probe::dnn::Trial, cudnnConvolutionBwdFilterAlgoPerf_t)
STANDS_FOR(probe::graph::RawDescriptor, cudnnBackendDescriptor_t)
STANDS_FOR(probe::graph::Kind, cudnnBackendDescriptorType_t)
STANDS_FOR(probe::graph::Attribute, cudnnBackendAttributeName_t)
STANDS_FOR(probe::graph::Type, cudnnBackendAttributeType_t)
STANDS_FOR(probe::nvrtc::Program, nvrtcProgram)
STANDS_FOR(probe::nvrtc::Status, nvrtcResult)
STANDS_FOR(probe::cuda::Graph, CUgraph)
STANDS_FOR(probe::cuda::Replay, CUgraphExec)
STANDS_FOR(probe::cuda::CaptureMode, CUstreamCaptureMode)
STANDS_FOR(probe::cuda::Context, CUcontext)
STANDS_FOR(probe::cuda::Event, CUevent)
STANDS_FOR(probe::cuda::Stream, CUstream)
STANDS_FOR(probe::cuda::Status, CUresult)
STANDS_FOR(probe::cuda::Attribute, CUdevice_attribute)
// NOLINTEND(bugprone-sizeof-expression)

template <class Theirs>
void expectTrialLayout() {
    using probe::dnn::Trial;
    EXPECT_EQ(offsetof(Trial, algorithm), offsetof(Theirs, algo));
    EXPECT_EQ(offsetof(Trial, status), offsetof(Theirs, status));
    EXPECT_EQ(offsetof(Trial, milliseconds), offsetof(Theirs, time));
    EXPECT_EQ(offsetof(Trial, memory), offsetof(Theirs, memory));
    EXPECT_EQ(offsetof(Trial, math), offsetof(Theirs, mathType));
}

TEST(Signatures, OfCudnn) {
    using namespace probe;
    using namespace probe::dnn;
    CUDNN_CALLS(EXPECT_SIGNATURE)
    LEGACY_CALLS(EXPECT_SIGNATURE)
    EXPECT_SIGNATURE(cudnnGetVersion, VersionGetter)
    EXPECT_SIGNATURE(cudnnGetCudartVersion, VersionGetter)
    expectTrialLayout<cudnnConvolutionFwdAlgoPerf_t>();
    expectTrialLayout<cudnnConvolutionBwdDataAlgoPerf_t>();
    expectTrialLayout<cudnnConvolutionBwdFilterAlgoPerf_t>();
    EXPECT_CONSTANT(DataType::Float, CUDNN_DATA_FLOAT);
    EXPECT_CONSTANT(DataType::Half, CUDNN_DATA_HALF);
    EXPECT_CONSTANT(DataType::BFloat16, CUDNN_DATA_BFLOAT16);
    EXPECT_CONSTANT(Format::Nchw, CUDNN_TENSOR_NCHW);
    EXPECT_CONSTANT(Format::Nhwc, CUDNN_TENSOR_NHWC);
    EXPECT_CONSTANT(Mode::CrossCorrelation, CUDNN_CROSS_CORRELATION);
    EXPECT_CONSTANT(Math::Default, CUDNN_DEFAULT_MATH);
    EXPECT_CONSTANT(Math::TensorOp, CUDNN_TENSOR_OP_MATH);
    EXPECT_CONSTANT(Math::TensorOpAllowConversion, CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION);
    EXPECT_CONSTANT(Math::Fma, CUDNN_FMA_MATH);
#if CUDNN_MAJOR >= 9
    EXPECT_SIGNATURE(cudnnCnnVersionCheck, VersionCheck)
    EXPECT_SIGNATURE(cudnnGetLastErrorString, LastErrorGetter)
    EXPECT_CONSTANT(Status::PartOfAnotherRelease, CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH);
    EXPECT_CONSTANT(Status::PartDidNotLoad, CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED);
    EXPECT_CONSTANT(Status::NotSupported, CUDNN_STATUS_NOT_SUPPORTED);
    EXPECT_CONSTANT(Status::IncompatibleDriver, CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER);
    EXPECT_CONSTANT(Status::IncompatibleRuntime, CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART);
    EXPECT_CONSTANT(Status::ArchitectureMismatch, CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH);
    EXPECT_CONSTANT(Status::PrerequisiteMissing, CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING);
    EXPECT_CONSTANT(Status::PartUnavailable, CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE);
    EXPECT_CONSTANT(Status::DeviceAllocationFailed, CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED);
#else
    EXPECT_SIGNATURE(cudnnCnnTrainVersionCheck, VersionCheck)
    EXPECT_CONSTANT(StatusBefore9::AllocationFailed, CUDNN_STATUS_ALLOC_FAILED);
    EXPECT_CONSTANT(StatusBefore9::ArchitectureMismatch, CUDNN_STATUS_ARCH_MISMATCH);
    EXPECT_CONSTANT(StatusBefore9::NotSupported, CUDNN_STATUS_NOT_SUPPORTED);
    EXPECT_CONSTANT(StatusBefore9::PrerequisiteMissing, CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING);
    EXPECT_CONSTANT(StatusBefore9::PartOfAnotherRelease, CUDNN_STATUS_VERSION_MISMATCH);
#endif
}

TEST(Signatures, OfTheGraphApi) {
#if CUDNN_VERSION >= 91301
    using namespace probe;
    using namespace probe::graph;
#define EXPECT_KIND(name, number, theirs) EXPECT_CONSTANT(Kind::name, CUDNN_BACKEND_##theirs##_DESCRIPTOR);
#define EXPECT_ATTRIBUTE(name, number, theirs) EXPECT_CONSTANT(Attribute::name, CUDNN_ATTR_##theirs);
#define EXPECT_TYPE(name, number, theirs, Value) EXPECT_CONSTANT(Type::name, CUDNN_TYPE_##theirs);
    GRAPH_CALLS(EXPECT_SIGNATURE)
    GRAPH_KINDS(EXPECT_KIND)
    GRAPH_ATTRIBUTES(EXPECT_ATTRIBUTE)
    GRAPH_TYPES(EXPECT_TYPE)
    EXPECT_CONSTANT(HeuristicsMode::Usual, CUDNN_HEUR_MODE_A);
    EXPECT_CONSTANT(HeuristicsMode::Fallback, CUDNN_HEUR_MODE_FALLBACK);
    EXPECT_CONSTANT(NumericalNote::TensorCores, CUDNN_NUMERICAL_NOTE_TENSOR_CORE);
    EXPECT_CONSTANT(NumericalNote::ConvertsInputsDown, CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS);
    EXPECT_CONSTANT(NumericalNote::ReducesInLowPrecision, CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION);
    EXPECT_CONSTANT(BehaviourNote::CompiledAtRunTime, CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION);
    EXPECT_CONSTANT(PointwiseMode::AbsoluteValue, CUDNN_POINTWISE_ABS);
#else
    GTEST_SKIP() << "these headers are from before cuDNN 9.13.1";
#endif
}

TEST(Signatures, OfNvrtc) {
    using namespace probe::nvrtc;
    NVRTC_CALLS(EXPECT_SIGNATURE)
    EXPECT_CONSTANT(Status::InvalidOption, NVRTC_ERROR_INVALID_OPTION);
    EXPECT_CONSTANT(Status::BuiltinsFailed, NVRTC_ERROR_BUILTIN_OPERATION_FAILURE);
}

TEST(Signatures, OfTheDriver) {
    using namespace probe::cuda;
    DRIVER_CALLS(EXPECT_SIGNATURE)
    DEVICE_CALLS(EXPECT_SIGNATURE)
    CAPTURE_CALLS(EXPECT_SIGNATURE)
    EXPECT_CONSTANT(CaptureMode::Relaxed, CU_STREAM_CAPTURE_MODE_RELAXED);
    EXPECT_CONSTANT(nonBlockingStream, CU_STREAM_NON_BLOCKING);
    EXPECT_CONSTANT(core::DriverStatus::SystemNotReady, CUDA_ERROR_SYSTEM_NOT_READY);
    EXPECT_CONSTANT(core::DriverStatus::KernelMismatch, CUDA_ERROR_SYSTEM_DRIVER_MISMATCH);
    EXPECT_CONSTANT(core::DriverStatus::NotForwardCompatible, CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE);
    EXPECT_CONSTANT(core::DriverStatus::Unknown, CUDA_ERROR_UNKNOWN);
    EXPECT_CONSTANT(Status::UncorrectableMemory, CUDA_ERROR_ECC_UNCORRECTABLE);
    EXPECT_CONSTANT(Status::OutOfMemory, CUDA_ERROR_OUT_OF_MEMORY);
    EXPECT_CONSTANT(Status::StubLibrary, CUDA_ERROR_STUB_LIBRARY);
    EXPECT_CONSTANT(Status::DeviceUnavailable, CUDA_ERROR_DEVICE_UNAVAILABLE);
    EXPECT_CONSTANT(Status::NoDevice, CUDA_ERROR_NO_DEVICE);
    EXPECT_CONSTANT(Attribute::ClockKilohertz, CU_DEVICE_ATTRIBUTE_CLOCK_RATE);
    EXPECT_CONSTANT(Attribute::Multiprocessors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
    EXPECT_CONSTANT(Attribute::Integrated, CU_DEVICE_ATTRIBUTE_INTEGRATED);
    EXPECT_CONSTANT(Attribute::CapabilityMajor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
    EXPECT_CONSTANT(Attribute::CapabilityMinor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
}

// A name that cuda.h turns into another would be looked up by its old ABI.
TEST(Signatures, DriverNamesAreTheVersionedOnes) {
#define SPELLED(name) #name
#define EXPECT_OWN_NAME(name, ...)                                                                                     \
    if (std::string_view(#name) != "cuEventElapsedTime") {                                                             \
        EXPECT_STREQ(#name, SPELLED(name));                                                                            \
    }
    DRIVER_CALLS(EXPECT_OWN_NAME)
    DEVICE_CALLS(EXPECT_OWN_NAME)
    CAPTURE_CALLS(EXPECT_OWN_NAME)
}
#else
TEST(Signatures, OfCudnnAndTheDriver) {
    GTEST_SKIP() << "cudnn.h and cuda.h were not found; set CUDNN_HEADERS and CUDA_HEADERS in CMake";
}
#endif

#ifdef HAVE_NVML_HEADER
STANDS_FOR(probe::nvml::Device, nvmlDevice_t) // NOLINT(bugprone-sizeof-expression)
STANDS_FOR(probe::nvml::Status, nvmlReturn_t)
STANDS_FOR(probe::nvml::Sensor, nvmlTemperatureSensors_t)
STANDS_FOR(probe::nvml::Clock, nvmlClockType_t)
STANDS_FOR(probe::nvml::Utilization, nvmlUtilization_t)

TEST(Signatures, OfNvml) {
    using namespace probe::nvml;
    NVML_CALLS(EXPECT_SIGNATURE)
    EXPECT_CONSTANT(Sensor::Core, NVML_TEMPERATURE_GPU);
    EXPECT_CONSTANT(Clock::Multiprocessor, NVML_CLOCK_SM);
    EXPECT_EQ(offsetof(Utilization, gpu), offsetof(nvmlUtilization_t, gpu));
    EXPECT_EQ(powerCap, nvmlClocksThrottleReasonSwPowerCap);
    EXPECT_EQ(thermalThrottles, nvmlClocksThrottleReasonSwThermalSlowdown | nvmlClocksThrottleReasonHwThermalSlowdown);
    EXPECT_EQ(hardwareThrottles, nvmlClocksThrottleReasonHwSlowdown | nvmlClocksThrottleReasonHwPowerBrakeSlowdown);
}
#else
TEST(Signatures, OfNvml) {
    GTEST_SKIP() << "nvml.h was not found; set NVML_HEADERS in CMake";
}
#endif

} // namespace

// The probe declares NVIDIA's calls itself. Where the real headers exist, every declaration is held against them.

#include "probe/program/api.h"

#include <gtest/gtest.h>

#ifdef HAVE_NVIDIA_HEADERS
#include <cuda.h>
#include <cudnn.h>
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
STANDS_FOR(probe::dnn::Candidate, cudnnConvolutionFwdAlgoPerf_t)
STANDS_FOR(probe::dnn::Candidate, cudnnConvolutionBwdDataAlgoPerf_t)
STANDS_FOR(probe::dnn::Candidate, cudnnConvolutionBwdFilterAlgoPerf_t)
STANDS_FOR(probe::cuda::Context, CUcontext)
STANDS_FOR(probe::cuda::Event, CUevent)
STANDS_FOR(probe::cuda::Stream, CUstream)
STANDS_FOR(probe::cuda::Status, CUresult)
STANDS_FOR(probe::cuda::Attribute, CUdevice_attribute)
// NOLINTEND(bugprone-sizeof-expression)

template <class Theirs>
void expectCandidateLayout() {
    using probe::dnn::Candidate;
    EXPECT_EQ(offsetof(Candidate, algorithm), offsetof(Theirs, algo));
    EXPECT_EQ(offsetof(Candidate, status), offsetof(Theirs, status));
    EXPECT_EQ(offsetof(Candidate, milliseconds), offsetof(Theirs, time));
    EXPECT_EQ(offsetof(Candidate, memory), offsetof(Theirs, memory));
    EXPECT_EQ(offsetof(Candidate, math), offsetof(Theirs, mathType));
}

TEST(Signatures, OfCudnn) {
    using namespace probe::dnn;
    CUDNN_CALLS(EXPECT_SIGNATURE)
    EXPECT_SIGNATURE(cudnnGetVersion, VersionGetter)
    EXPECT_SIGNATURE(cudnnGetCudartVersion, VersionGetter)
    expectCandidateLayout<cudnnConvolutionFwdAlgoPerf_t>();
    expectCandidateLayout<cudnnConvolutionBwdDataAlgoPerf_t>();
    expectCandidateLayout<cudnnConvolutionBwdFilterAlgoPerf_t>();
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
    constexpr StatusNumbers statuses = CUDNN_MAJOR >= 9 ? statusesFrom9 : statusesBefore9;
    EXPECT_CONSTANT(statuses.notSupported, CUDNN_STATUS_NOT_SUPPORTED);
    EXPECT_CONSTANT(statuses.architectureMismatch, CUDNN_STATUS_ARCH_MISMATCH);
#if CUDNN_MAJOR >= 9
    EXPECT_SIGNATURE(cudnnCnnVersionCheck, VersionCheck)
    EXPECT_CONSTANT(statuses.deviceAllocationFailed, CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED);
#else
    EXPECT_SIGNATURE(cudnnCnnTrainVersionCheck, VersionCheck)
    EXPECT_CONSTANT(statuses.deviceAllocationFailed, CUDNN_STATUS_ALLOC_FAILED);
#endif
}

TEST(Signatures, OfTheDriver) {
    using namespace probe::cuda;
    DRIVER_CALLS(EXPECT_SIGNATURE)
    EXPECT_CONSTANT(Status::OutOfMemory, CUDA_ERROR_OUT_OF_MEMORY);
    EXPECT_CONSTANT(Status::StubLibrary, CUDA_ERROR_STUB_LIBRARY);
    EXPECT_CONSTANT(Status::DeviceUnavailable, CUDA_ERROR_DEVICE_UNAVAILABLE);
    EXPECT_CONSTANT(Status::NoDevice, CUDA_ERROR_NO_DEVICE);
    EXPECT_CONSTANT(Attribute::ClockKilohertz, CU_DEVICE_ATTRIBUTE_CLOCK_RATE);
    EXPECT_CONSTANT(Attribute::Multiprocessors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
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
    EXPECT_EQ(powerThrottles, nvmlClocksThrottleReasonSwPowerCap | nvmlClocksThrottleReasonHwPowerBrakeSlowdown);
    EXPECT_EQ(thermalThrottles, nvmlClocksThrottleReasonSwThermalSlowdown | nvmlClocksThrottleReasonHwThermalSlowdown);
    EXPECT_EQ(hardwareThrottle, nvmlClocksThrottleReasonHwSlowdown);
}
#else
TEST(Signatures, OfNvml) {
    GTEST_SKIP() << "nvml.h was not found; set NVML_HEADERS in CMake";
}
#endif

} // namespace

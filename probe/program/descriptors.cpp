#include "probe/program/descriptors.h"

namespace probe {
namespace {

using namespace dnn;
using Extents = std::array<int, 4>;

DataType typeOf(Precision precision) {
    return precision == Precision::Fp16   ? DataType::Half
           : precision == Precision::Bf16 ? DataType::BFloat16
                                          : DataType::Float;
}

Format formatOf(const Configuration& configuration) {
    return configuration.channelsLast ? Format::Nhwc : Format::Nchw;
}

Math mathOf(const Calls& calls, Precision precision) {
    if (precision == Precision::Fp32)
        return calls.major >= 8 ? Math::Fma : Math::Default;
    return Math::TensorOp;
}

void requireReadBack(bool same, const std::string& what) {
    if (!same)
        throw Failure(Failure::Kind::Gpu, "the " + what + " descriptor does not read back as it was set");
}

Owned<Tensor> makeTensor(const Calls& calls, const Configuration& configuration, Extents size) {
    auto tensor = create(calls, calls.cudnnCreateTensorDescriptor, calls.cudnnDestroyTensorDescriptor,
                         "cudnnCreateTensorDescriptor");
    const DataType type = typeOf(configuration.precision);
    const auto [n, c, h, w] = size;
    calls.check(calls.cudnnSetTensor4dDescriptor(tensor.get(), formatOf(configuration), type, n, c, h, w),
                "cudnnSetTensor4dDescriptor");
    DataType gotType{};
    Extents got{};
    Extents strides{};
    calls.check(calls.cudnnGetTensor4dDescriptor(tensor.get(), &gotType, &got[0], &got[1], &got[2], &got[3],
                                                 &strides[0], &strides[1], &strides[2], &strides[3]),
                "cudnnGetTensor4dDescriptor");
    const Extents expected =
        configuration.channelsLast ? Extents{h * w * c, 1, w * c, c} : Extents{c * h * w, h * w, w, 1};
    requireReadBack(gotType == type && got == size && strides == expected, "tensor");
    return tensor;
}

Owned<Filter> makeFilter(const Calls& calls, const Configuration& configuration) {
    auto filter = create(calls, calls.cudnnCreateFilterDescriptor, calls.cudnnDestroyFilterDescriptor,
                         "cudnnCreateFilterDescriptor");
    const Layer& layer = configuration.layer;
    const DataType type = typeOf(configuration.precision);
    const Extents size{layer.k, layer.c / layer.groups, layer.r, layer.s};
    calls.check(calls.cudnnSetFilter4dDescriptor(filter.get(), type, formatOf(configuration), size[0], size[1], size[2],
                                                 size[3]),
                "cudnnSetFilter4dDescriptor");
    DataType gotType{};
    Format gotFormat{};
    Extents got{};
    calls.check(
        calls.cudnnGetFilter4dDescriptor(filter.get(), &gotType, &gotFormat, &got[0], &got[1], &got[2], &got[3]),
        "cudnnGetFilter4dDescriptor");
    requireReadBack(gotType == type && gotFormat == formatOf(configuration) && got == size, "filter");
    return filter;
}

Owned<Convolution> makeConvolution(const Calls& calls, const Layer& layer, Math math) {
    auto convolution = create(calls, calls.cudnnCreateConvolutionDescriptor, calls.cudnnDestroyConvolutionDescriptor,
                              "cudnnCreateConvolutionDescriptor");
    // FP16 and BF16 accumulate in float too.
    calls.check(calls.cudnnSetConvolution2dDescriptor(convolution.get(), layer.pad, layer.pad, layer.stride,
                                                      layer.stride, 1, 1, Mode::CrossCorrelation, DataType::Float),
                "cudnnSetConvolution2dDescriptor");
    calls.check(calls.cudnnSetConvolutionGroupCount(convolution.get(), layer.groups), "cudnnSetConvolutionGroupCount");
    calls.check(calls.cudnnSetConvolutionMathType(convolution.get(), math), "cudnnSetConvolutionMathType");
    std::array<int, 6> got{};
    Mode gotMode{};
    DataType gotType{};
    Math gotMath{};
    calls.check(calls.cudnnGetConvolution2dDescriptor(convolution.get(), &got[0], &got[1], &got[2], &got[3], &got[4],
                                                      &got[5], &gotMode, &gotType),
                "cudnnGetConvolution2dDescriptor");
    calls.check(calls.cudnnGetConvolutionMathType(convolution.get(), &gotMath), "cudnnGetConvolutionMathType");
    requireReadBack(got == std::array{layer.pad, layer.pad, layer.stride, layer.stride, 1, 1} &&
                        gotMode == Mode::CrossCorrelation && gotType == DataType::Float && gotMath == math,
                    "convolution");
    return convolution;
}

Extents outputExtents(const Layer& layer) {
    return {layer.n, layer.k, layer.outHeight(), layer.outWidth()};
}

} // namespace

void dnn::Calls::check(Status status, const char* call) const {
    if (status == Status::Success)
        return;
    const StatusNumbers& numbers = major >= 9 ? statusesFrom9 : statusesBefore9;
    const int code = static_cast<int>(status);
    const std::string detail = std::string(call) + ": " + cudnnGetErrorString(status);
    if (code == numbers.deviceAllocationFailed)
        throw Failure(Failure::Kind::Memory, detail);
    const int category = major >= 9 ? code / 1000 * 1000 : code;
    // A GPU that the release does not support is a fault, though cuDNN 9 files it under "not supported".
    const bool skipped = category == numbers.notSupported && code != numbers.architectureMismatch;
    throw Failure(skipped ? Failure::Kind::NotSupported : Failure::Kind::Gpu, detail);
}

bool dnn::Calls::has(Precision precision) const {
    if (precision == Precision::Bf16)
        return std::pair(major, minor) >= std::pair(8, 1);
    return precision != Precision::Tf32 || major >= 8;
}

Descriptors::Descriptors(const Calls& calls, const Configuration& configuration)
    : math(mathOf(calls, configuration.precision)),
      input(makeTensor(calls, configuration,
                       {configuration.layer.n, configuration.layer.c, configuration.layer.h, configuration.layer.w})),
      output(makeTensor(calls, configuration, outputExtents(configuration.layer))),
      filter(makeFilter(calls, configuration)), convolution(makeConvolution(calls, configuration.layer, math)) {
    Extents got{};
    calls.check(calls.cudnnGetConvolution2dForwardOutputDim(convolution.get(), input.get(), filter.get(), &got[0],
                                                            &got[1], &got[2], &got[3]),
                "cudnnGetConvolution2dForwardOutputDim");
    requireReadBack(got == outputExtents(configuration.layer), "output");
}

} // namespace probe

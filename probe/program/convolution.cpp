#include "probe/program/convolution.h"

#include <algorithm>

namespace probe {
namespace {

size_t bytesOf(std::int64_t count, Precision precision) {
    return static_cast<size_t>(count) * bytesPerValue(precision);
}

} // namespace

Convolution::Convolution(const Session& session, const Configuration& configuration, Pass pass,
                         const Operands& operands, size_t mostWorkspace)
    : m_session(session), m_precision(configuration.precision), m_pass(pass),
      m_descriptors(session.calls, configuration),
      m_input(session.driver, bytesOf(configuration.layer.inputCount(), m_precision)),
      m_filter(session.driver, bytesOf(configuration.layer.filterCount(), m_precision)),
      m_output(session.driver, bytesOf(configuration.layer.outputCount(), m_precision)),
      m_workspace(session.driver, std::min(mostWorkspace, session.driver.freeMemory() / 2)) {
    m_input.fill(operands.input.bytes());
    m_filter.fill(operands.filter.bytes());
    m_output.fill(operands.output.bytes());
    const std::vector<dnn::Candidate> candidates = search();
    if (std::any_of(candidates.begin(), candidates.end(), [this](const dnn::Candidate& one) { return adopt(one); }))
        return;
    // Where algorithms failed rather than declined, that is the result.
    for (const dnn::Candidate& candidate : candidates) {
        try {
            session.calls.check(candidate.status, "algorithm search");
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::NotSupported)
                throw;
        }
    }
    throw Failure(Failure::Kind::NotSupported, "no algorithm");
}

const DeviceBuffer& Convolution::result() const {
    return m_pass == Pass::Forward ? m_output : m_pass == Pass::BackwardData ? m_input : m_filter;
}

std::vector<dnn::Candidate> Convolution::search() const {
    const auto& [driver, calls, handle] = m_session;
    const auto& [math, x, y, w, convolution] = m_descriptors;
    constexpr int wanted = 16; // Eight algorithms, each with and without tensor cores.
    std::vector<dnn::Candidate> found(wanted);
    int count = 0;
    dnn::Status status{};
    if (m_pass == Pass::Forward)
        status = calls.cudnnFindConvolutionForwardAlgorithmEx(
            handle, x.get(), m_input.data(), w.get(), m_filter.data(), convolution.get(), y.get(), m_output.data(),
            wanted, &count, found.data(), m_workspace.data(), m_workspace.size());
    else if (m_pass == Pass::BackwardData)
        status = calls.cudnnFindConvolutionBackwardDataAlgorithmEx(
            handle, w.get(), m_filter.data(), y.get(), m_output.data(), convolution.get(), x.get(), m_input.data(),
            wanted, &count, found.data(), m_workspace.data(), m_workspace.size());
    else
        status = calls.cudnnFindConvolutionBackwardFilterAlgorithmEx(
            handle, x.get(), m_input.data(), y.get(), m_output.data(), convolution.get(), w.get(), m_filter.data(),
            wanted, &count, found.data(), m_workspace.data(), m_workspace.size());
    calls.check(status, "algorithm search");
    found.resize(static_cast<size_t>(std::clamp(count, 0, wanted)));
    return found;
}

size_t Convolution::workspaceNeeded() const {
    const auto& [driver, calls, handle] = m_session;
    const auto& [math, x, y, w, convolution] = m_descriptors;
    size_t bytes = 0;
    dnn::Status status{};
    if (m_pass == Pass::Forward)
        status = calls.cudnnGetConvolutionForwardWorkspaceSize(handle, x.get(), w.get(), convolution.get(), y.get(),
                                                               m_algorithm, &bytes);
    else if (m_pass == Pass::BackwardData)
        status = calls.cudnnGetConvolutionBackwardDataWorkspaceSize(handle, w.get(), y.get(), convolution.get(),
                                                                    x.get(), m_algorithm, &bytes);
    else
        status = calls.cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, x.get(), y.get(), convolution.get(),
                                                                      w.get(), m_algorithm, &bytes);
    calls.check(status, "workspace size");
    return bytes;
}

bool Convolution::adopt(const dnn::Candidate& candidate) {
    // The search may try other kinds of arithmetic, which must not be timed under this precision's name.
    const bool isFp32 = m_precision == Precision::Fp32;
    const bool converts = candidate.math == dnn::Math::TensorOpAllowConversion && bytesPerValue(m_precision) == 4;
    if (candidate.status != dnn::Status::Success || converts || (isFp32 && candidate.math == dnn::Math::TensorOp))
        return false;
    try {
        m_algorithm = candidate.algorithm;
        const dnn::Math math = isFp32 ? m_descriptors.math : candidate.math;
        m_session.calls.check(m_session.calls.cudnnSetConvolutionMathType(m_descriptors.convolution.get(), math),
                              "cudnnSetConvolutionMathType");
        // Asked again, since the need depends on the math type.
        if (workspaceNeeded() > m_workspace.size())
            return false;
        launch();
        return true;
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::NotSupported)
            throw;
        return false;
    }
}

void Convolution::launch() const {
    const auto& [driver, calls, handle] = m_session;
    const auto& [math, x, y, w, convolution] = m_descriptors;
    const float one = 1; // Scaling factors are float for FP16 and BF16 too.
    const float zero = 0;
    if (m_pass == Pass::Forward)
        calls.check(calls.cudnnConvolutionForward(handle, &one, x.get(), m_input.data(), w.get(), m_filter.data(),
                                                  convolution.get(), m_algorithm, m_workspace.data(),
                                                  m_workspace.size(), &zero, y.get(), m_output.data()),
                    "cudnnConvolutionForward");
    else if (m_pass == Pass::BackwardData)
        calls.check(calls.cudnnConvolutionBackwardData(handle, &one, w.get(), m_filter.data(), y.get(), m_output.data(),
                                                       convolution.get(), m_algorithm, m_workspace.data(),
                                                       m_workspace.size(), &zero, x.get(), m_input.data()),
                    "cudnnConvolutionBackwardData");
    else
        calls.check(calls.cudnnConvolutionBackwardFilter(
                        handle, &one, x.get(), m_input.data(), y.get(), m_output.data(), convolution.get(), m_algorithm,
                        m_workspace.data(), m_workspace.size(), &zero, w.get(), m_filter.data()),
                    "cudnnConvolutionBackwardFilter");
}

} // namespace probe

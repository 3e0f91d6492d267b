#pragma once

#include "probe/program/descriptors.h"
#include "probe/program/driver.h"

namespace probe {

/// A GPU with a cuDNN handle on it.
struct Session {
    const Driver& driver;
    const dnn::Calls& calls;
    dnn::Handle handle;
};

/// One pass of one configuration, on the device and ready to launch with the fastest algorithm that cuDNN finds.
class Convolution {
public:
    /// Throws a NotSupported failure if no algorithm can run it.
    Convolution(const Session& session, const Configuration& configuration, Pass pass, const Operands& operands,
                size_t mostWorkspace);

    void launch() const;
    const DeviceBuffer& result() const;
    int algorithm() const { return static_cast<int>(m_algorithm); }

private:
    std::vector<dnn::Candidate> search() const;
    size_t workspaceNeeded() const;
    bool adopt(const dnn::Candidate& candidate);

    Session m_session;
    Precision m_precision;
    Pass m_pass;
    Descriptors m_descriptors;
    DeviceBuffer m_input, m_filter, m_output, m_workspace;
    dnn::Algorithm m_algorithm{};
};

} // namespace probe

#pragma once

// Describes a computation to cuDNN's graph API.

#include "probe/program/configuration.h"
#include "probe/program/graph_descriptor.h"

#include <functional>

namespace probe::graph {

/// The operations that make up one pass of a configuration.
std::vector<Descriptor> operationsOf(const std::shared_ptr<const Calls>& calls, const Configuration& configuration,
                                     Pass pass);

/// Where those operations find each tensor, and their workspace.
class Addresses {
public:
    Addresses(const std::shared_ptr<const Calls>& calls, const Configuration& configuration,
              const std::function<void*(Role)>& addressOf, void* workspace);

    RawDescriptor raw() const { return m_descriptor.raw(); }

private:
    std::shared_ptr<float> m_scale; ///< Attention's, which is read from the host's memory at each launch.
    Descriptor m_descriptor;
};

} // namespace probe::graph

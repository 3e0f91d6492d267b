#pragma once

// Gets execution plans from cuDNN's graph API.

#include "probe/program/configuration.h"
#include "probe/program/graph_descriptor.h"

#include <variant>

namespace probe::graph {

/// What to plan for: the GPU that a handle is on, or one that is only described.
using Target = std::variant<dnn::Handle, Descriptor>;

/// Compiling a kernel takes about a second, and other plans milliseconds.
enum class Compiling { Allowed, Avoided };

struct Plan {
    Descriptor descriptor;
    int engine = 0;
    bool wasCompiled = false;
    size_t workspaceBytes = 0;
};

/// Asks cuDNN's heuristics for the engines that can do one pass in the precision asked for, and plans them in turn.
class Planner {
public:
    Planner(std::shared_ptr<const Calls> calls, Target target, const Configuration& configuration, Pass pass);

    /// The best engine that has not been tried, or nothing. If that one cannot be planned it throws, and may be called
    /// again for the one after.
    std::optional<Plan> next(Compiling compiling);

private:
    struct Engine {
        Descriptor config;
        int number = 0;
        bool needsCompiling = false;
    };

    /// False once every kind of heuristics has been asked.
    bool askForMore();

    std::shared_ptr<const Calls> m_calls;
    Target m_target;
    Configuration m_configuration;
    Descriptor m_graph;
    /// The fallback list is slower, but for true FP32 it is sometimes all that is left.
    std::vector<HeuristicsMode> m_unasked{HeuristicsMode::Usual, HeuristicsMode::Fallback};
    std::vector<Engine> m_untried;
};

} // namespace probe::graph

#pragma once

// Confirms a prediction by importing the framework for real.

#include "core/base/monitor.h"
#include "core/model/machine.h"

#include <chrono>

namespace core {

/// How far a framework's own test goes.
struct OwnTest {
    enum class Depth { Load, ListDevices, Convolve };

    Depth depth = Depth::Load;
    int gpu = 0;
    std::chrono::seconds limit = std::chrono::minutes(3);
};

/// Has the environment's own interpreter import the framework in a child, as a terminal would start it.
Confirmation confirm(const Machine& machine, const Program& program, const Need& need, const OwnTest& test,
                     const Monitor& monitor);

} // namespace core

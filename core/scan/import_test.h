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

/// What a real process made of one framework.
struct Confirmation {
    QString title;
    bool hasLoaded = false;
    std::vector<Path> mapped;
    std::optional<QStringList> devices;   ///< The GPUs that it lists, if it can list them.
    std::optional<bool> convolvesRightly; ///< Nothing if it made no convolution.
    QString problem;                      ///< What stopped it; empty if nothing did.
};

/// Has the environment's own interpreter import the framework in a child, as a terminal would start it.
Confirmation confirm(const Machine& machine, const Program& program, const Need& need, const OwnTest& test,
                     const Monitor& monitor);

} // namespace core

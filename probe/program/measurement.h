#pragma once

// Runs one pass on the GPU. No speed is reported for a result that was not checked.

#include "probe/program/candidates.h"
#include "probe/program/sensors.h"

namespace probe {

enum class Verdict { Passed, Wrong, Skipped, NoMemory };

/// Computes one pass with cuDNN's first choice, and compares it with the CPU. What it finds goes into `result`.
/// Throws a NotSupported failure if cuDNN has no way to compute it.
Verdict check(const Session& session, const Tensors& tensors, Pass pass, Event& result);

/// The same with the fastest of cuDNN's best candidates, which is then timed.
Verdict measure(const Session& session, const Sensors& sensors, const Tensors& tensors, Pass pass, Event& result);

} // namespace probe

#pragma once

// Holds the prediction for the environment in focus against a real import. Where they differ, the import wins.

#include "core/model/finding.h"
#include "core/scan/import_test.h"
#include "core/scan/probe_client.h"

namespace core {

/// Imports each framework in focus and opens every part of its cuDNN. Its needs then hold what really happened.
void loadForReal(Machine& machine, const OwnTest& test = {}, const Monitor& monitor = {});

/// Loads for real, and remembers whether that changed the errors. `check` is too quick to import a framework, but it
/// must not contradict `verify`: so it does import one whose prediction was wrong the last time.
Findings diagnoseForReal(Machine& machine, const OwnTest& test = {}, const Monitor& monitor = {});
bool wasMispredicted(const Program& program, const Caller& caller);

/// How to run the probe so that it loads what a need gets. The arguments end with its libcudnn, which it must have.
ProbeRun probeOn(const Need& need, const Program& program, const Machine& machine);

} // namespace core

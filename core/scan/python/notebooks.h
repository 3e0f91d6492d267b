#pragma once

// Jupyter's kernels, and the one that a notebook names. Nothing is run.

#include "core/model/program.h"

namespace core {

/// Those that start a Python by its path, in the order in which Jupyter looks for them.
std::vector<Kernel> kernelsOf(const Caller& caller);

/// It refuses a notebook whose kernel is not installed, or is no Python.
Expected<Notebook> notebookAt(const Path& file, const Caller& caller, const Environment& variables);

} // namespace core

#pragma once

// Finds Python environments and compiled programs, and remembers those that the user added.

#include "core/scan/scanner.h"

namespace core {

/// From an interpreter, its name on PATH, or its environment's folder. Only a wrapper script is run, to see what it
/// starts.
Expected<Program> pythonAt(const Path& named, const Environment& environment);
Expected<Program> programAt(const Path& named, const Environment& environment);
/// The Python that a script's first line names; empty if it names none.
Path interpreterOfScript(const Path& file);

/// The environments in the usual places, the active one, those of Jupyter's kernels, and what the user has added.
std::vector<Program> findPrograms(Scanner& scanner);
std::vector<Path> addedPrograms(const Caller& caller);
Expected<> keepAddedPrograms(const Caller& caller, const std::vector<Path>& programs);

/// Reads package metadata and ELF files. Nothing is imported or run.
void readNeeds(Program& program, Scanner& scanner);
/// The cuDNN that a program is taken to need if it opens plain libcudnn.so.
int majorBehindPlainName(const Machine& machine);
/// For a compiled program as the caller would start it, without a whole scan.
bool usesCudnn(const Program& program);

} // namespace core

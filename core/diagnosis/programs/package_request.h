#pragma once

// Which packages an environment needs where none of the files on this machine can cure it.

#include "core/diagnosis/rule.h"

namespace core {

/// Empty if the files that are here will do. It fails if the frameworks' own pins forbid the cure.
Expected<PackageRequest> packageRequestFor(const Need& need, const Program& program, const Machine& machine);
/// What it misses and would use on this machine, if only for some features. With one GPU, NCCL has nothing to do.
std::vector<MissingLibrary> librariesOfUse(const Prediction& prediction, const Machine& machine);

/// The package that holds a library for that need: a wheel or, for a framework of conda's, a package of conda's.
std::string packageFor(const std::string& library, const Need& need, const Program& program);

} // namespace core

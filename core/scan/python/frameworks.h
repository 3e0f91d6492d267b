#pragma once

// What the packages of an environment need of cuDNN and CUDA.

#include "core/model/program.h"

namespace core {

/// The needs of the frameworks in resources/data/frameworks.json. Packages that may own the same files get their
/// libraries listed.
std::vector<Need> frameworkNeedsOf(Program& program);

/// Takes what a file's DT_NEEDED entries say of cuDNN and of CUDA.
void readLinks(const Path& file, Need& need);
/// Takes what a package's metadata says of them.
void readRequirements(const Program& program, Need& need);

} // namespace core

#pragma once

// What the packages of an environment need of cuDNN and CUDA.

#include "core/cudnn/builds.h"

namespace core {

/// The needs of the frameworks in resources/data/frameworks.json. Packages that may own the same files get their
/// libraries listed.
std::vector<Need> frameworkNeedsOf(Program& program);

/// The few files of a framework's wheel that tell what it is built for, besides its METADATA.
std::vector<std::string> telltalesOf(const std::string& package);
/// What those say, once they are unpacked. Nothing for a build without CUDA.
std::optional<BuildFacts> buildFactsIn(const Package& package);

/// Takes what a file's DT_NEEDED entries say of cuDNN and of CUDA.
void readLinks(const Path& file, Need& need);
/// Takes what a package's metadata says of them.
void readRequirements(const Program& program, Need& need);

} // namespace core

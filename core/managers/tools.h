#pragma once

// Each asks one tool what it would do, and adds its packages and commands to the errand.

#include "core/managers/errand.h"
#include "core/managers/lock_file.h"

namespace core {

Expected<> planWithPip(Errand& errand, const PackageWish& wish);
Expected<> planWithUv(Errand& errand, const PackageWish& wish);
Expected<> planWithConda(Errand& errand, const PackageWish& wish);
Expected<> planWithPixi(Errand& errand, const PackageWish& wish);
/// `unlocked` are the demands that the project must take up.
Expected<> planWithPoetry(Errand& errand, const PackageWish& wish, const std::vector<Requirement>& unlocked);
/// Has uv add them to its project, at the releases that the errand installs. For pipenv it gives the command.
void recordInProject(Errand& errand, const std::vector<Requirement>& unlocked);

/// With its record.
std::vector<Path> filesOfCondaPackage(const Package& package, const Path& prefix);
/// The same demands as conda writes them, with the CUDA that the framework is built for.
CommandLine condaSpecsOf(const PackageWish& wish, const Program& program);

} // namespace core

#pragma once

// What a root of its own holds beside cuDNN: a personal install, a folder that the user named, or one of links.

#include "core/planning/builder.h"

namespace core {

/// By these, shells, modules, CMake and pkg-config find a root wherever it is moved. They are in resources/prefix.
std::vector<Path> rootFilesIn(const Path& root);
Path cmakeConfigIn(const Path& root);
Path pkgConfigFolderIn(const Path& root);
/// Whether the scan read that file, and found it to be one of those.
bool isOurRootFile(const Disk& disk, const Path& file);

/// Plans those files, and lib64. Any `toolkitLibraries` go on the path with the root's own, wherever they exist.
Expected<> placeRootFiles(PlanBuilder& builder, const Path& root, const Build& cudnn,
                          const Path& toolkitLibraries = {});

Path licenceFileIn(const Path& root, const std::string& project);
Expected<> placeLicence(PlanBuilder& builder, const Path& root, const std::string& project, const std::string& text);
/// Plans one of CUDA's components, with its licence.
Expected<> placeComponent(PlanBuilder& builder, const Path& root, const SharedComponent& component);

} // namespace core

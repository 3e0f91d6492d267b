#pragma once

// Plans a CUDA compiler: its files in a root of our own, and how builds come to find it.

#include "core/planning/builder.h"

namespace core {

/// Those that the root's own list names; none if it has no toolkit of ours.
std::vector<Path> toolkitFilesIn(const Disk& disk, const Path& root);

/// Makes the root hold exactly this toolkit. What an earlier release had beyond it is retired.
Expected<> placeToolkit(PlanBuilder& builder, const ToolkitRelease& toolkit, const Path& root);
void retireToolkit(PlanBuilder& builder, const Path& root);

/// Has new terminals find the compiler, the headers and the libraries in a personal root.
Expected<> exposeCompilerInShell(PlanBuilder& builder, const Path& root);

/// Installs it for one environment, and has that environment's builds take it.
Expected<> addToolkitFor(PlanBuilder& builder, ToolkitRelease toolkit, const Program& environment,
                         const SharedComponent& linksToNewCudnn = nullptr);
/// The second half of that, for any toolkit. `newestGcc` is its limit.
Expected<> giveToolkit(PlanBuilder& builder, const Program& environment, const Path& root,
                       std::optional<int> newestGcc);

} // namespace core

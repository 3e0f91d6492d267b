#pragma once

// The cure that several families share: the release's files again, from the best source that there is.

#include "core/diagnosis/rule.h"

namespace core {

/// What is at fault, which decides whose package it is and what a donor must have.
enum class Lacking { Libraries, Headers };

/// Gives a finding the cure of that copy's own release.
Finding curedByContent(Finding finding, const Installation& copy, Lacking lacking, const Machine& machine);
/// Gives it the cure of any build that fits the toolkit.
Finding curedByAnyBuild(Finding finding, const Toolkit& toolkit, const Machine& machine);

/// Whether it puts cuDNN in the caller's own folder, on a machine that has no copy.
bool isFirstPersonalCopy(const remedy::Restore& restore, const Machine& machine);
/// The toolkit that content is chosen for. A program brings its own CUDA, so for one it has only a version.
Expected<Toolkit> toolkitFor(const remedy::Restore& restore, const Machine& machine);

/// "a, b, c and 4 more"
QString fileNamesOf(const std::vector<Path>& paths);

} // namespace core

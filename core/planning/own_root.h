#pragma once

// The part of an install that is only for a root of its own: a personal one, or a folder that the user named.

#include "core/planning/install.h"

namespace core {

/// The wheels, such as nvidia-cublas-cu12, of what the release opens and no toolkit will give it there.
std::vector<std::string> cudaWheelsNeeded(const Machine& machine, const Release& release,
                                          const Destination& destination);

/// A folder of the user's naming may hold things of their own.
Expected<> requireFreePrefix(const Path& prefix, const Machine& machine);
/// Plans all but cuDNN's own files.
Expected<> completeOwnRoot(PlanBuilder& builder, const Release& release, const Destination& destination);

/// What is said in place of writing a module's toolkit into a start-up file.
QString moduleReminder(const Toolkit& toolkit);

} // namespace core

#pragma once

#include "core/model/machine.h"

namespace core {

/// For each line of a requirements.txt beside the environment that would bring another build than the request's.
std::vector<Advice> notesOnRequirementsFiles(const PackageRequest& request, const Program& program,
                                             const Caller& caller);

} // namespace core

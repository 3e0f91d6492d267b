#pragma once

// Which wheel or conda package owns a file of cuDNN's.

#include "core/model/ownership.h"

namespace core {

/// pip and uv keep the same records.
void addWheelOwners(Owners& owners, const Path& site);
void addCondaOwners(Owners& owners, const Path& prefix);

} // namespace core

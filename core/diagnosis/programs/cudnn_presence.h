#pragma once

#include "core/diagnosis/rule.h"

namespace core {

/// Whether a cuDNN wheel that is always required is not beside its framework.
bool lacksWheel(const Run& run);

} // namespace core

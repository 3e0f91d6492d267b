#pragma once

#include "core/diagnosis/rule.h"

namespace core {

/// The lib64 that a toolkit with only lib lacks.
installer::PutLink lib64LinkOf(const Toolkit& toolkit, const Disk& disk);

} // namespace core

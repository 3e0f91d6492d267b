#pragma once

#include "core/base/paths.h"
#include "core/model/elf.h"

namespace core {

/// The file must be whole, since it is mapped.
ElfSymbols readSymbols(const Path& file);

} // namespace core

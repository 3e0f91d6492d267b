#pragma once

// Reads an ELF file's dynamic symbols. None of its code runs.

#include "core/base/paths.h"
#include "core/model/elf.h"

namespace core {

/// A framework has a hundred thousand exports, so reading them is slow.
enum class Exports { OfNvidiasLibraries, OfAnyLibrary };

/// The file must be whole, since it is mapped.
ElfSymbols readSymbols(const Path& file, Exports exports);
/// All the names that it cannot be loaded without.
std::vector<std::string> importsOf(const Path& file);
/// Those of the names that it does not define.
std::vector<std::string> withoutExportsOf(const Path& file, std::vector<std::string> names);

} // namespace core

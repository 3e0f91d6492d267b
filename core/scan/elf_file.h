#pragma once

// Reads an ELF file's headers and strings. None of its code runs.

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/model/elf.h"

#include <functional>

namespace core {

/// Ends a search through megabytes of constants early.
using IsLastText = std::function<bool(const std::string&)>;

ElfFacts readElf(const Path& file);

/// Where in its file a section lies.
struct ElfSection {
    std::uint64_t offset = 0, size = 0;
};
/// Of no size if there is none.
ElfSection sectionNamed(const Path& file, std::string_view name);

/// The number after `prefix` in a file's strings.
std::optional<int> numberNamedIn(const Path& file, std::string_view prefix);
/// The ends of a file's strings, from where they have `beginning`.
std::vector<std::string> textsNamedIn(
    const Path& file, std::string_view beginning, const IsLastText& isLast = [](const std::string&) { return false; });
/// The library that this NVRTC opens to compile; empty if it names none.
std::string builtinsNamedIn(const Path& file);
/// The CUDA major in the name of the cuBLAS that this library opens, if it names one.
std::optional<int> cudaMajorNamedIn(const Path& file);

} // namespace core

#pragma once

// What is known of an ELF file without loading it.

#include "core/base/text.h"
#include "core/base/version.h"

#include <algorithm>
#include <set>

namespace core {

enum class Cpu { Unknown, X86_64, Aarch64, Ppc64le, X86, Arm32, Other };

/// The one that this program runs on. Rules and planners go by the Machine's.
Cpu hostCpu();
Version hostGlibc();
QString nameOf(Cpu cpu);
/// Its folder's name in Debian's layout, such as x86_64-linux-gnu.
std::string tripletOf(Cpu cpu);

/// What a library's own headers say. Reading them runs none of its code.
struct ElfFacts {
    enum class State { Unreadable, Empty, NotElf, CutShort, Whole };

    State state = State::Unreadable;
    Cpu cpu = Cpu::Unknown;
    bool isForeign = false; ///< It is for another processor than the machine's.
    std::string soname;
    std::vector<std::string> needed;
    std::string searchPath; ///< Its RUNPATH or, without one, its RPATH.
    bool hasRunPath = false;
    std::string builtins; ///< Of NVRTC only: the library that it opens to compile, as libnvrtc-builtins.so.13.0.

    bool isDamaged() const { return state != State::Whole && state != State::Unreadable; }
};

/// What a file needs of the libraries that it links, and offers to others. Of symbols, only CUDA's and cuDNN's.
struct ElfSymbols {
    struct Import {
        std::string name;
        std::string library; ///< The SONAME that it must come from; empty if any will do.
    };

    std::vector<Import> imports, versionNeeds;
    std::set<std::string> versions;
    std::vector<size_t> exportHashes; ///< Sorted. The names would take a megabyte for each environment.
    bool exportsWereRead = false;

    static size_t hashOf(std::string_view symbol) { return std::hash<std::string_view>()(symbol); }
    bool exports(size_t hash) const { return std::ranges::binary_search(exportHashes, hash); }
};

} // namespace core

#pragma once

// Memory for copying large files.

#include <array>
#include <memory>

#include <sys/mman.h>

namespace installer {

constexpr size_t bufferSize = 2 << 20;

/// A buffer for a large file's bytes.
struct alignas(bufferSize) Buffer : std::array<char, bufferSize> {};

/// As one huge page, it costs the kernel far less to fill, and to hand to the disk.
inline std::unique_ptr<Buffer> makeBuffer() {
    auto block = std::make_unique_for_overwrite<Buffer>();
    madvise(block.get(), bufferSize, MADV_HUGEPAGE);
    return block;
}

} // namespace installer

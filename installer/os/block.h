#pragma once

#include <array>
#include <memory>

#include <sys/mman.h>

namespace installer {

constexpr size_t blockSize = 2 << 20;

/// A buffer for a large file's bytes.
struct alignas(blockSize) Block : std::array<char, blockSize> {};

/// As one huge page, it costs the kernel far less to fill, and to hand to the disk.
inline std::unique_ptr<Block> makeBlock() {
    auto block = std::make_unique_for_overwrite<Block>();
    madvise(block.get(), blockSize, MADV_HUGEPAGE);
    return block;
}

} // namespace installer

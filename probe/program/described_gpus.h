#pragma once

// Descriptions of cards, which let cuDNN plan on a machine without one. They give no speeds.

#include <string>

namespace probe {

/// A card that cuDNN can be asked to plan for without having one. The figures come from public specifications, and
/// were not read from cards.
struct DescribedGpu {
    const char* name;
    int capability; ///< 86 for 8.6.
    int multiprocessors, threadsPerMultiprocessor, blocksPerMultiprocessor;
    int sharedKibibytes; ///< The most that one block may ask for.
    int cacheMebibytes, memoryGibibytes, memoryBusBits;
    int clockMegahertz, memoryClockMegahertz;

    /// As CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION takes it.
    std::string json(int cudaMajor) const;
};

/// The newest that is no newer than that capability; for anything older than all of them, the A100.
const DescribedGpu& describedGpuLike(int capability);

} // namespace probe

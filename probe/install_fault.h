#pragma once

// The faults that the probe and its client both know by name.

#include <array>
#include <cstddef>

namespace probe {

/// What is wrong with an installation, as cuDNN or NVRTC shows it only when put to work. The probe names it, and its
/// client makes a finding of it.
enum class InstallFault {
    OldDriver,
    WrongRuntime,
    MissingPrerequisite,
    MissingPart,
    MixedParts,
    UnsupportedGpu,
    NoEngine,
    MissingBuiltins,
    UnfitCompiler,
};

inline constexpr std::array installFaultNames{"old-driver",   "wrong-runtime",    "missing-prerequisite",
                                              "missing-part", "mixed-parts",      "unsupported-gpu",
                                              "no-engine",    "missing-builtins", "unfit-compiler"};

inline const char* nameOf(InstallFault fault) {
    return installFaultNames.at(static_cast<size_t>(fault));
}

} // namespace probe

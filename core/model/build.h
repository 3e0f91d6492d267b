#pragma once

// What compiled code was built for: a framework's, or that of a package beside it.

#include "core/model/driver.h"
#include "core/model/packages.h"
#include "core/model/platform.h"

namespace core {

/// The GPUs that compiled code can run on, by their compute capabilities.
struct GpuCode {
    std::set<Version> architectures;      ///< It has machine code for these.
    std::optional<Version> portableFrom;  ///< It also has PTX, which this capability and later ones can compile.
    std::optional<Version> portableBelow; ///< Where that is known to fail from some capability on.

    /// From any text with words such as "sm_75" and, for PTX, "compute_90".
    static GpuCode listedIn(const QString& text);

    void addPtx(const Version& capability);
    void add(const GpuCode& other);
    bool isKnown() const { return !architectures.empty() || portableFrom; }
    bool runsOn(const Gpu& gpu) const;
    Audience audience() const;
    /// "7.5, 8.0, 9.0 and later"
    QString text() const;
};

struct FrameworkBuild {
    enum class Target { Cuda, Cpu, CpuByChoice };

    Target target = Target::Cuda;
    GpuCode code;
};

/// A package with compiled code for a GPU, or for a framework's own libraries.
struct Extension {
    Package package;
    std::string framework; ///< The module of the one that it links or requires; empty if there is none.
    GpuCode code;          ///< Of all its libraries together.
    Path library;          ///< The one at fault, or else the first.
    /// It calls the framework's C++ functions, which change from one release to the next.
    bool isTiedToRelease = false;
    std::string missingSymbol;    ///< One of those that the installed release lacks.
    std::optional<int> cudaMajor; ///< Where its version says so, as 0.19.1+cu121 does.
    /// It is ready-made or came along with another package, and is built on no framework. It may never use the GPU.
    bool isIncidental = false;
    PackageRequest::Rebuild rebuild;
};

/// The CUDA in a version's label: 12.6 of 2.7.1+cu126, and of "cu126" itself.
std::optional<Version> cudaInLabel(const QString& text);

} // namespace core

#pragma once

// What a CUDA toolkit is made of, and what its compiler works with, by resources/data/toolkit.json.

#include "core/model/compiler.h"
#include "core/model/driver.h"

namespace core {

/// NVIDIA has no archives or wheels of an older compiler that today's cuDNN and frameworks would use.
constexpr int firstCudaWithCompiler = 12;
/// The wheels of an older one have ptxas, but no nvcc.
constexpr int firstCudaWithCompilerWheels = 13;

/// One of the packages that make a toolkit.
struct ToolkitPart {
    std::string wheel;                 ///< Such as nvidia-cuda-nvcc, or nvidia-cublas-cu12.
    std::vector<std::string> archives; ///< Its names in NVIDIA's manifests, which have changed over time.
    bool isLibrary = false;            ///< It serves any compiler of its major.
    bool isNumberedApart = false;      ///< Its version does not begin as CUDA's does.
};

std::vector<ToolkitPart> toolkitPartsOf(int cudaMajor);
/// The files that no build can do without, below a toolkit's root.
std::vector<Path> neededToolkitFiles();

/// What the nvcc of one release works with.
struct CompilerLimits {
    std::optional<int> newestGcc;
    std::optional<Version> glibcBefore;
    Version oldestGpu;
};
CompilerLimits limitsOfCuda(const Version& cuda);
/// The limit that a toolkit's crt/host_config.h sets.
std::optional<int> newestGccIn(const std::string& hostConfig);

bool compilesFor(const Version& cuda, const Version& capability);
bool worksWithThisGlibc(const Version& cuda);
/// The CUDA that came with a driver of that version. It compiles the PTX of no later one.
Version cudaOfDriver(const Version& driver);

/// The usual gcc if nvcc takes it, or else the newest other one that it takes. Null if there is none.
const Gcc* gccWithin(std::optional<int> newest, const BuildTools& tools);

} // namespace core

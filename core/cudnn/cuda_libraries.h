#pragma once

// CUDA's libraries and the packages that hold them, by resources/data/cuda_libraries.json.

#include "core/base/paths.h"

#include <vector>

namespace core {

/// NVIDIA has no wheels of cuDNN, cuBLAS or NVRTC for an older one.
constexpr int firstCudaWithWheels = 11;

struct CudaLibrary {
    std::string stem, wheel, condaPackage, symbolPrefix;
    bool isOptional = false, hasOwnFolder = false;
    bool servesJetson = false; ///< Its wheel loads there, unlike the wheels that it depends on.
    QString wheelFolder;       ///< Empty for the usual one.
    QString releases;          ///< Empty if any will do.
    std::map<int, std::string> numbers;
    std::optional<int> packageMajor; ///< Where its packages' versions do not begin as its SONAME ends.

    /// Empty for a CUDA that the table does not know.
    std::string sonameFor(int cudaMajor) const;
    /// Several if CUDA kept the name, as with libcusparse.so.12.
    std::vector<int> cudaMajorsOf(const std::string& soname) const;
    /// The first number in the version of its wheel or conda package.
    int packageMajorFor(int cudaMajor) const;
    std::string wheelFor(int cudaMajor) const;
    /// Below site-packages.
    Path wheelFolderFor(int cudaMajor) const;
};

/// Each after those that it loads. cuDNN is not among them.
const std::vector<CudaLibrary>& cudaLibraries();
/// By a SONAME or a file's name; null if it is none of them.
const CudaLibrary* cudaLibraryNamed(std::string_view name);
/// For the names of cuDNN's own packages.
const CudaLibrary& cudnnLibrary();

/// The one whose package holds that file, which may also be a part of cuDNN or NVRTC's builtins; null if none does.
const CudaLibrary* packagedWith(std::string_view name);

/// Whether it is libcudnn, a part of it, or a framework's renamed copy.
inline bool isCudnnName(std::string_view name) {
    return name.starts_with("libcudnn") && name.find(".so") != std::string_view::npos;
}

/// Whether it is the library that NVRTC opens to compile, which comes in NVRTC's package.
inline bool isCompilersBuiltins(std::string_view name) {
    return name.starts_with("libnvrtc-builtins.so");
}

/// Whether it is a linker name such as libcublas.so, which only development packages provide.
inline bool isPlainName(std::string_view name) {
    return name.ends_with(".so");
}

} // namespace core

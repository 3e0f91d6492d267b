#pragma once

// How cuDNN finds its own parts and CUDA's libraries. The lists themselves are in probe/parts.h.

#include "core/model/program.h"
#include "probe/parts.h"

namespace core {

/// The part whose strings name cuBLAS, and so the CUDA major; empty before cuDNN 8.
std::string partNamingCuda(int major);
/// One that has code for every GPU that the build serves.
std::string partWithGpuCode(int major);

/// The names under which cuDNN opens a part. It tries each through the whole search before the next: 9.20.0 asks for
/// libcudnn_ops.so.9.20.0, then .so.9.20, and only then .so.9.
std::vector<std::string> namesOfPart(const std::string& stem, int major, const std::optional<Version>& version);

/// A library that cuDNN 8 opens by its plain name, which only development packages provide.
struct PlainName {
    std::string plain, versioned;
};
std::vector<PlainName> plainNamesOpenedBy(int major, std::optional<int> cudaMajor);

/// The plain names that a need opens itself, such as libcublas.so, each with the best file for it.
std::vector<LoadedLibrary> plainNamesOf(const Need& need);

/// Libraries by their SONAMEs, each after those that it depends on.
std::vector<Path> inLoadingOrder(const Path& folder, int major, std::vector<std::string> stems);
std::vector<Path> filesOf(const Installation& copy);

/// Whether a scan should read a library of this name: cuDNN's, the driver's, or one that cuDNN or a framework opens.
bool isLibraryOfInterest(std::string_view name);

/// Whether a traced command used a framework, or asked for one of CUDA's libraries, by this need.
bool askedForCuda(const Need& need);

} // namespace core

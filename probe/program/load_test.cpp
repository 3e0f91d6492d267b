#include "probe/program/load_test.h"

#include "probe/parts.h"
#include "probe/program/api.h"

#include <set>

namespace probe {
namespace {

/// cuDNN 9 tries each name through the whole search path before the next.
std::vector<std::string> namesOf(const std::string& stem, const LoadedCudnn& cudnn) {
    const std::string soname = stem + ".so." + std::to_string(cudnn.major);
    const std::string minor = soname + "." + std::to_string(cudnn.minor);
    if (cudnn.major == 8)
        return {soname};
    return {minor + "." + std::to_string(cudnn.patch), minor, soname};
}

/// The part that opens the others. A wheel's has the run path that leads to cuBLAS.
Library opener(const LoadedCudnn& cudnn) {
    const std::vector<Part> parts = requiredParts(cudnn.major, cudnn.minor);
    if (parts.empty())
        return cudnn.library;
    return Library::ifLoaded(parts[0].stem + ".so." + std::to_string(cudnn.major)).value_or(cudnn.library);
}

void reportMissing(const std::string& name, const Failure& failure) {
    Event("absent").text("name", name).text("detail", failure.what()).send();
}

} // namespace

LoadedCudnn identify(const std::string& name) {
    announceStep("load", name);
    LoadedCudnn cudnn{Library(name, Failure::Kind::Load)};
    reportMappedFiles();
    const auto version = static_cast<int>(cudnn.library.require<dnn::VersionGetter>("cudnnGetVersion")());
    const int perMajor = version >= 90000 ? 10000 : 1000;
    cudnn.major = version / perMajor;
    cudnn.minor = version % perMajor / 100;
    cudnn.patch = version % 100;
    if (auto* cudaVersion = cudnn.library.find<dnn::VersionGetter>("cudnnGetCudartVersion"))
        cudnn.cudaMajor = static_cast<int>(cudaVersion() / 1000);
    Event("library")
        .text("version",
              std::to_string(cudnn.major) + "." + std::to_string(cudnn.minor) + "." + std::to_string(cudnn.patch))
        .number("cuda_major", cudnn.cudaMajor)
        .send();
    return cudnn;
}

void loadParts(const LoadedCudnn& cudnn) {
    for (const Part& part : requiredParts(cudnn.major, cudnn.minor)) {
        reportMappedFiles();
        announceStep("load", part.stem);
        if (!part.versionCheck.empty()) {
            const dnn::Status status = cudnn.library.require<dnn::VersionCheck>(part.versionCheck)();
            if (status != dnn::Status::Success)
                throw Failure(Failure::Kind::Load,
                              part.versionCheck + " returned " + std::to_string(static_cast<int>(status)));
            continue;
        }
        try {
            (part.isEngine ? opener(cudnn) : cudnn.library).openAsItWould(namesOf(part.stem, cudnn));
        } catch (const Failure& failure) {
            // From 9.27 one engine links to the driver. Having no driver is reported apart.
            if (!std::string(failure.what()).starts_with("libcuda.so.1:"))
                throw;
            reportMissing(part.stem, failure);
        }
    }
    reportMappedFiles();
}

void loadHiddenDependencies(const LoadedCudnn& cudnn) {
    for (const HiddenDependency& dependency : hiddenDependencies(cudnn.major, cudnn.cudaMajor)) {
        announceStep("load", dependency.names.back());
        try {
            opener(cudnn).openAsItWould(dependency.names);
        } catch (const Failure& failure) {
            if (dependency.required)
                throw;
            reportMissing(dependency.names.back(), failure);
        }
    }
    reportMappedFiles();
}

Library compilerOf(const LoadedCudnn& cudnn) {
    return opener(cudnn).openAsItWould(compilerNames(cudnn.cudaMajor));
}

void reportMappedFiles() {
    static std::set<std::string> reported;
    for (const std::string& file : mappedFiles())
        if (reported.insert(file).second)
            Event("mapped").text("path", file).send();
}

} // namespace probe

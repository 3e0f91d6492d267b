#pragma once

// What each cuDNN is made of, and what it opens at run time. Shared by the probe and the diagnosis.

#include <string>
#include <vector>

namespace probe {

struct Part {
    std::string stem;
    std::string versionCheck; ///< Empty if it has none.
    /// Then libcudnn_graph opens it, and not libcudnn. From 9.28 the two search differently: a wheel's libcudnn looks
    /// beside itself before LD_LIBRARY_PATH, and its libcudnn_graph after.
    bool isEngine = false;
};

/// The sub-libraries that a full release cannot do without, each after those it depends on.
inline std::vector<Part> requiredParts(int major, int minor) {
    if (major < 8)
        return {};
    if (major == 8)
        return {
            {"libcudnn_ops_infer", "cudnnOpsInferVersionCheck"}, {"libcudnn_ops_train", "cudnnOpsTrainVersionCheck"},
            {"libcudnn_cnn_infer", "cudnnCnnInferVersionCheck"}, {"libcudnn_cnn_train", "cudnnCnnTrainVersionCheck"},
            {"libcudnn_adv_infer", "cudnnAdvInferVersionCheck"}, {"libcudnn_adv_train", "cudnnAdvTrainVersionCheck"}};
    std::vector<Part> parts{{"libcudnn_graph", "cudnnGraphVersionCheck"},
                            {"libcudnn_ops", "cudnnOpsVersionCheck"},
                            {"libcudnn_cnn", "cudnnCnnVersionCheck"},
                            {"libcudnn_adv", "cudnnAdvVersionCheck"},
                            {"libcudnn_heuristic", "", true},
                            {"libcudnn_engines_precompiled", "", true},
                            {"libcudnn_engines_runtime_compiled", "", true}};
    if (major > 9 || minor >= 21)
        parts.push_back({"libcudnn_engines_tensor_ir", "", true});
    if (major > 9 || minor >= 22)
        parts.push_back({"libcudnn_ext", ""});
    return parts;
}

/// A library that cuDNN opens by name, so that ldd does not show it.
struct HiddenDependency {
    std::vector<std::string> names; ///< Any one will do.
    bool required = true;
};

/// Before CUDA 12, NVRTC's name carried a minor version.
inline std::vector<std::string> compilerNames(int cudaMajor) {
    const std::string name = "libnvrtc.so." + std::to_string(cudaMajor);
    return {name + ".2", name + ".1", name + ".0", name};
}

inline std::vector<HiddenDependency> hiddenDependencies(int major, int cudaMajor) {
    if (major < 8)
        return {};
    const std::string cuda = std::to_string(cudaMajor);
    // cuDNN 8 uses NVRTC only for fused operations.
    std::vector<HiddenDependency> dependencies{{{"libcublasLt.so." + cuda}}, {compilerNames(cudaMajor), major > 8}};
    if (major == 8)
        dependencies.push_back({{"libcublas.so." + cuda}});
    return dependencies;
}

} // namespace probe

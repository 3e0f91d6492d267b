// libcudnn itself. From cuDNN 8 it is a shim, which opens its parts on first use and aborts if it cannot.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <dlfcn.h>

extern const int standinMajor;
const int standinMajor = MAJOR;

namespace {

void* openPart(const std::string& part) {
    const std::string soname = "libcudnn_" + part + ".so." + std::to_string(MAJOR);
    // cuDNN 9 tries the full name through the whole search path first.
    for (const std::string& name : {MAJOR >= 9 ? "libcudnn_" + part + ".so." VERSION_TEXT : soname, soname})
        if (void* library = dlopen(name.c_str(), RTLD_NOW))
            return library;
    std::printf("Could not load library %s. Error: %s\n", soname.c_str(), dlerror());
    std::abort();
}

size_t versionOfPart(const std::string& part) {
    return reinterpret_cast<size_t (*)()>(dlsym(openPart(part), "standinPartVersion"))();
}

/// Real cuDNN 9 only hands calls on, and so passes its checks with all the parts of a later release.
bool isInStep(const std::string& part) {
    const size_t wanted = MAJOR >= 9 ? std::max<size_t>(versionOfPart("graph"), VERSION_NUMBER) : VERSION_NUMBER;
    return versionOfPart(part) == wanted;
}

} // namespace

/// What a first convolution does, less the GPU.
extern "C" void standinUseCublas() {
    if (MAJOR < 8)
        return;
    void* part = openPart(MAJOR == 8 ? "ops_infer" : "engines_precompiled");
    if (!reinterpret_cast<bool (*)()>(dlsym(part, "standinPartOpensCublas"))()) {
        std::printf("Could not load library libcublasLt.so." CUDA_MAJOR_TEXT ". Error: %s\n", dlerror());
        std::abort();
    }
}

/// No version check looks at the engines, so those of another release show only when no plan can be made.
extern "C" bool standinEnginesAreOurs() {
    return versionOfPart("engines_precompiled") == VERSION_NUMBER;
}

extern "C" size_t cudnnGetVersion() {
    return MAJOR >= 8 ? versionOfPart(MAJOR == 8 ? "ops_infer" : "graph") : VERSION_NUMBER;
}

#if MAJOR >= 6
extern "C" size_t cudnnGetCudartVersion() {
    return size_t{CUDA_MAJOR} * 1000;
}
#endif

#define VERSION_CHECK(Name, part)                                                                                      \
    extern "C" int cudnn##Name##VersionCheck() {                                                                       \
        return isInStep(part) ? 0 : 1002;                                                                              \
    }

VERSION_CHECK(Graph, "graph")
VERSION_CHECK(Ops, "ops")
VERSION_CHECK(Cnn, "cnn")
VERSION_CHECK(Adv, "adv")
VERSION_CHECK(OpsInfer, "ops_infer")
VERSION_CHECK(OpsTrain, "ops_train")
VERSION_CHECK(CnnInfer, "cnn_infer")
VERSION_CHECK(CnnTrain, "cnn_train")
VERSION_CHECK(AdvInfer, "adv_infer")
VERSION_CHECK(AdvTrain, "adv_train")

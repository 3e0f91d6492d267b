#include "core/cudnn/parts.h"

#include "core/base/ranges.h"
#include "core/cudnn/cuda_libraries.h"

#include <array>

namespace core {

std::string partNamingCuda(int major) {
    if (major >= 9)
        return "libcudnn_adv";
    return major == 8 ? "libcudnn_ops_infer" : "";
}

std::string partWithGpuCode(int major) {
    if (major >= 9)
        return "libcudnn_ops";
    return major == 8 ? "libcudnn_ops_infer" : "libcudnn";
}

std::vector<std::string> namesOfPart(const std::string& stem, int major, const std::optional<Version>& version) {
    const std::string soname = LibraryName{stem}.soname(major);
    if (major < 9 || !version)
        return {soname};
    const auto withNumbers = [&](size_t count) {
        return stem + ".so." + version->first(count).toString().toStdString();
    };
    return {withNumbers(3), withNumbers(2), soname};
}

std::vector<PlainName> plainNamesOpenedBy(int major, std::optional<int> cudaMajor) {
    if (major != 8)
        return {};
    const std::string nvrtc = "libnvrtc.so." + std::to_string(cudaMajor.value_or(0));
    return {{"libcuda.so", "libcuda.so.1"}, {"libnvrtc.so", nvrtc}, {"libnvrtc.so", nvrtc + ".2"}};
}

std::vector<LoadedLibrary> plainNamesOf(const Need& need) {
    std::vector<LoadedLibrary> names;
    if (need.opensPlainName && need.best)
        names.push_back({need.nameOpened(), need.best->folder / need.soname()});
    for (const LoadedLibrary& library : need.atItsBest.libraries)
        if (isPlainName(library.name) && cudaLibraryNamed(library.name) != nullptr)
            names.push_back(library);
    return names;
}

std::vector<Path> inLoadingOrder(const Path& folder, int major, std::vector<std::string> stems) {
    const std::vector<probe::Part> parts = probe::requiredParts(major, 0);
    // The required parts in their own order, then any others, and libcudnn itself last.
    const auto rank = [&](const std::string& stem) {
        const auto place =
            std::find_if(parts.begin(), parts.end(), [&](const probe::Part& part) { return part.stem == stem; });
        return std::pair(stem == "libcudnn", place);
    };
    std::stable_sort(stems.begin(), stems.end(),
                     [&](const std::string& a, const std::string& b) { return rank(a) < rank(b); });
    std::vector<Path> files;
    files.reserve(stems.size());
    for (const std::string& stem : stems)
        files.push_back(folder / LibraryName{stem}.soname(major));
    return files;
}

std::vector<Path> filesOf(const Installation& copy) {
    std::vector<std::string> stems;
    for (const auto& [stem, file] : copy.realFiles)
        stems.push_back(stem);
    return inLoadingOrder(copy.folder, copy.major, stems);
}

bool askedForCuda(const Need& need) {
    if (need.wasNotImported)
        return false;
    return need.usesCudnn() || !need.package.name.empty() ||
           std::ranges::any_of(need.opens, [](const DlopenDependency& dependency) {
               return cudaLibraryNamed(dependency.name) != nullptr;
           });
}

bool isLibraryOfInterest(std::string_view name) {
    constexpr std::array beginnings{"libcudnn",    "libcuda.so",   "libcudart.so", "libcublas",
                                    "libcufft.so", "libcurand.so", "libnvrtc",     "libz.so"};
    return std::ranges::any_of(beginnings, [&](const char* beginning) { return name.starts_with(beginning); });
}

} // namespace core

#include "core/cudnn/cuda_libraries.h"

#include "core/base/ranges.h"
#include "core/base/resources.h"
#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace core {
namespace {

/// From here on most wheels have no suffix, and share one folder.
constexpr int firstCudaWithOneFolder = 13;

std::vector<CudaLibrary> readTable() {
    std::vector<CudaLibrary> libraries;
    for (const auto entry : builtInTable("cuda_libraries")["libraries"].toArray()) {
        const QJsonObject row = entry.toObject();
        const auto textOf = [&](const char* key) { return row[key].toString().toStdString(); };
        CudaLibrary library{.stem = textOf("stem"),
                            .wheel = textOf("wheel"),
                            .condaPackage = textOf("conda"),
                            .symbolPrefix = textOf("symbols"),
                            .isOptional = row["optional"].toBool(),
                            .hasOwnFolder = row["own_folder"].toBool(),
                            .servesJetson = row["serves_jetson"].toBool(),
                            .wheelFolder = row["wheel_folder"].toString(),
                            .releases = row["releases"].toString()};
        const QJsonObject numbers = row["numbers"].toObject();
        for (const QString& cuda : numbers.keys())
            library.numbers[cuda.toInt()] = numbers[cuda].toString().toStdString();
        if (row.contains("package_major"))
            library.packageMajor = row["package_major"].toInt();
        libraries.push_back(library);
    }
    return libraries;
}

} // namespace

std::string CudaLibrary::sonameFor(int cudaMajor) const {
    return numbers.contains(cudaMajor) ? stem + ".so." + numbers.at(cudaMajor) : "";
}

std::vector<int> CudaLibrary::cudaMajorsOf(const std::string& soname) const {
    std::vector<int> majors;
    for (const auto& [major, number] : numbers)
        if (sonameFor(major) == soname)
            majors.push_back(major);
    return majors;
}

int CudaLibrary::packageMajorFor(int cudaMajor) const {
    const int sonamesMajor = toText(sonameFor(cudaMajor)).section(".so.", 1).section('.', 0, 0).toInt();
    return packageMajor.value_or(sonamesMajor);
}

std::string CudaLibrary::wheelFor(int cudaMajor) const {
    const bool hasSuffix = hasOwnFolder || cudaMajor < firstCudaWithOneFolder;
    return (hasSuffix ? phrase("nvidia-%1-cu%2", wheel, cudaMajor) : phrase("nvidia-%1", wheel)).toStdString();
}

Path CudaLibrary::wheelFolderFor(int cudaMajor) const {
    if (!wheelFolder.isEmpty())
        return phrase("nvidia/%1/lib", phrase(wheelFolder, cudaMajor)).toStdString();
    const bool isShared = !hasOwnFolder && cudaMajor >= firstCudaWithOneFolder;
    return phrase("nvidia/%1/lib", isShared ? phrase("cu%1", cudaMajor) : toText(wheel).replace('-', '_'))
        .toStdString();
}

const std::vector<CudaLibrary>& cudaLibraries() {
    static const std::vector<CudaLibrary> libraries = readTable();
    return libraries;
}

const CudaLibrary* cudaLibraryNamed(std::string_view name) {
    const std::string_view stem = name.substr(0, name.find(".so"));
    return findIf(cudaLibraries(), [&](const CudaLibrary& library) { return library.stem == stem; });
}

const CudaLibrary& cudnnLibrary() {
    static const CudaLibrary cudnn{
        .stem = "libcudnn", .wheel = "cudnn", .condaPackage = "cudnn", .symbolPrefix = "cudnn", .hasOwnFolder = true};
    return cudnn;
}

const CudaLibrary* packagedWith(std::string_view name) {
    if (isCudnnName(name))
        return &cudnnLibrary();
    return cudaLibraryNamed(isCompilersBuiltins(name) ? "libnvrtc.so" : name);
}

} // namespace core

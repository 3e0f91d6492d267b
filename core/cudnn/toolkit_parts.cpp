#include "core/cudnn/toolkit_parts.h"

#include "core/base/resources.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/support.h"
#include "core/model/elf.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace core {
namespace {

QJsonArray toolkitRows(const char* key) {
    static const QJsonObject table = builtInTable("toolkit");
    return table[key].toArray();
}

Version versionAt(const QJsonValue& row, const char* key) {
    return Version::parse(row[key].toString()).value_or(Version());
}

} // namespace

std::vector<ToolkitPart> toolkitPartsOf(int cudaMajor) {
    std::vector<ToolkitPart> parts;
    for (const QJsonValue row : toolkitRows("components")) {
        if (cudaMajor < row["from"].toInt())
            continue;
        ToolkitPart part{.wheel = CudaLibrary{.wheel = row["wheel"].toString().toStdString()}.wheelFor(cudaMajor),
                         .isLibrary = row["library"].toBool(),
                         .isNumberedApart = row["numbered_apart"].toBool()};
        for (const QJsonValue name : row["archives"].toArray())
            part.archives.push_back(name.toString().toStdString());
        parts.push_back(part);
    }
    return parts;
}

std::vector<Path> neededToolkitFiles() {
    std::vector<Path> files;
    for (const QJsonValue file : toolkitRows("needed"))
        files.emplace_back(file.toString().toStdString());
    return files;
}

CompilerLimits limitsOfCuda(const Version& cuda) {
    CompilerLimits limits;
    for (const QJsonValue row : toolkitRows("releases")) {
        if (versionAt(row, "cuda") > cuda)
            break;
        if (row["newest_gcc"].isDouble())
            limits.newestGcc = row["newest_gcc"].toInt();
        if (row["glibc_before"].isString())
            limits.glibcBefore = Version::parse(row["glibc_before"].toString());
        if (row["oldest_gpu"].isString())
            limits.oldestGpu = versionAt(row, "oldest_gpu");
    }
    return limits;
}

std::optional<int> newestGccIn(const std::string& hostConfig) {
    static const QRegularExpression limit(R"(^#if __GNUC__ > (\d+)\s+#error)", QRegularExpression::MultilineOption);
    const int newest = limit.match(toText(hostConfig)).captured(1).toInt();
    return newest > 0 ? std::optional(newest) : std::nullopt;
}

bool compilesFor(const Version& cuda, const Version& capability) {
    return capability >= limitsOfCuda(cuda).oldestGpu && cuda >= oldestCudaFor({.capability = capability});
}

bool worksWithThisGlibc(const Version& cuda) {
    const std::optional<Version> limit = limitsOfCuda(cuda).glibcBefore;
    return !limit || hostGlibc() < *limit;
}

Version cudaOfDriver(const Version& driver) {
    Version cuda{newestCudaFor(driver)};
    for (const QJsonValue row : toolkitRows("releases"))
        if (const Version its = versionAt(row, "cuda"); row["driver"].isDouble() && its.major() == cuda.major())
            cuda = driver.major() >= row["driver"].toInt() ? its : cuda;
    return cuda;
}

const Gcc* gccWithin(std::optional<int> newest, const BuildTools& tools) {
    const auto fits = [&](const Gcc& gcc) { return !newest || gcc.major <= *newest; };
    if (tools.usualGcc && fits(*tools.usualGcc))
        return &*tools.usualGcc;
    return findIf(tools.otherGccs, fits);
}

} // namespace core

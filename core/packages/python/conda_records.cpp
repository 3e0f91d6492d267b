#include "core/packages/python/conda_records.h"

#include "core/system/files.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace core {

Package condaPackageAt(const Path& record) {
    const QString stem = toText(record.stem());
    return {.name = stem.section('-', 0, -3).toStdString(),
            .version = stem.section('-', -2, -2).toStdString(),
            .info = record};
}

std::vector<Package> condaPackagesIn(const Path& prefix) {
    std::vector<Package> packages;
    for (const Path& record : matching(prefix, "conda-meta/*.json"))
        packages.push_back(condaPackageAt(record));
    return packages;
}

std::string buildOf(const Package& condaPackage) {
    return toText(condaPackage.info.stem()).section('-', -1).toStdString();
}

QJsonDocument condaRecordAt(const Path& file) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(textOf(file)));
}

std::string channelIn(const QJsonDocument& record) {
    // It is a name such as nvidia/label/cuda-12.4.0, or an address that may end in the platform.
    static const QRegularExpression platform("/(linux-\\w+|noarch)/?$");
    const QString channel = record["channel"].toString().remove(platform);
    const bool wasInstalledFromFile = channel == "<unknown>";
    return wasInstalledFromFile ? std::string() : channel.toStdString();
}

std::vector<installer::RecordedFile> filesInCondaRecord(const QJsonDocument& record, const Path& prefix) {
    std::map<Path, installer::RecordedFile> byPath;
    for (const QJsonValue name : record["files"].toArray()) {
        const Path path = prefix / name.toString().toStdString();
        byPath[path] = {.path = path};
    }
    for (const QJsonValue facts : record["paths_data"]["paths"].toArray()) {
        const Path path = prefix / facts["_path"].toString().toStdString();
        // conda rewrites the prefix inside some files, and then records both hashes.
        const QString hash = facts["sha256_in_prefix"].toString(facts["sha256"].toString());
        byPath[path] = {.path = path,
                        .size = static_cast<std::uint64_t>(facts["size_in_bytes"].toInteger()),
                        .sha256 = hash.toStdString(),
                        .isLink = facts["path_type"] == "softlink"};
    }
    std::vector<installer::RecordedFile> files;
    for (const auto& [path, file] : byPath)
        files.push_back(file);
    return files;
}

} // namespace core

#include "core/packages/python/database.h"

#include "core/packages/python/conda_records.h"
#include "core/packages/python/conda_revisions.h"
#include "core/packages/python/downloads.h"
#include "core/packages/python/wheel_archive.h"
#include "core/packages/python/wheel_records.h"
#include "core/system/files.h"
#include "installer/os/folder.h"
#include "installer/os/hashing.h"

#include <QRegularExpression>

namespace core {
namespace {

using installer::DownloadedPackage;
using installer::ManagerChange;
using installer::PackageRecord;
using installer::Result;

/// A record of format 3 does not name it.
Path siteOf(const ManagerChange& change) {
    if (!change.site.empty())
        return change.site;
    for (const Path& site : matching(change.environment, "lib/python3*/site-packages"))
        if (!isLink(site.parent_path())) // conda links python3.1 to python3.11.
            return site;
    return {};
}

Result<std::vector<PackageRecord>> recordsIn(const Path& prefix, const Path& site) {
    std::vector<PackageRecord> records;
    for (const Path& entry : TRY(installer::readFolder(site)))
        if (const std::optional<Package> wheel = wheelRecordedAt(entry))
            records.push_back({.name = wheel->name, .version = wheel->version, .path = entry});
    for (const Path& entry : TRY(installer::readFolder(prefix / "conda-meta"))) {
        const Package package = condaPackageAt(entry);
        if (entry.extension() == ".json")
            records.push_back({.name = package.name, .version = package.version, .path = entry});
    }
    return records;
}

Result<std::string> textIfPresent(const Path& file) {
    return TRY(installer::lookAt(file)).exists() ? installer::readText(file) : std::string();
}

bool isChangedBy(const ManagerChange& change, const std::string& name) {
    return std::ranges::any_of(change.packages, [&](const auto& one) { return one.name == name && !one.to.empty(); });
}

/// pixi's lies in the copy of its project.
std::vector<Path> throwawayPrefixesOf(const ManagerChange& change) {
    const Path folder = installer::RunManager::downloadsIn(change.environment);
    return {folder / downloads::prefix, folder / downloads::poetrysPrefix,
            folder / downloads::project / change.environment.relative_path()};
}

class EnvironmentDatabase : public installer::PackageDatabase {
public:
    Result<std::vector<PackageRecord>> installed(const ManagerChange& change) const override {
        return recordsIn(change.environment, siteOf(change));
    }

    Result<std::vector<RecordedFile>> filesOf(const PackageRecord& package) const override {
        const Path above = package.path.parent_path();
        if (package.path.extension() != ".json")
            return filesInRecord(TRY(textIfPresent(package.path / "RECORD")), above);
        const QByteArray record = QByteArray::fromStdString(TRY(textIfPresent(package.path)));
        return filesInCondaRecord(QJsonDocument::fromJson(record), above.parent_path());
    }

    Result<std::vector<DownloadedPackage>> downloaded(const ManagerChange& change) const override {
        std::vector<DownloadedPackage> packages;
        for (const Path& file : TRY(installer::readFolder(installer::RunManager::downloadsIn(change.environment))))
            if (file.extension() == ".whl")
                packages.push_back(TRY(readWheelArchive(file, change.environment, siteOf(change))));
        for (const Path& prefix : throwawayPrefixesOf(change))
            TRY(addInstalledIn(prefix, change, packages));
        return packages;
    }

    Result<bool> isPartlyWritten(const RecordedFile& file) const override {
        const std::uint64_t size = TRY(installer::lookAt(file.path)).size;
        installer::Digest expected;
        const auto add = [&](std::string_view piece) -> Result<> {
            expected.add(piece);
            return {};
        };
        if (file.member.empty())
            TRY(installer::readInto(TRY(installer::openForReading(file.source)).get(), add, file.source, size));
        else
            TRY(readMember(file.source, file.member, add, size));
        return TRY(installer::hashFile(file.path)) == expected.finish();
    }

    /// pip turns "torch" into "~orch" before it deletes it, uv writes to ".tmpAb12Cd", and conda and mamba add an
    /// ending.
    bool isTemporary(const Path& name) const override {
        static const QRegularExpression temporary(R"(^~|^\.tmp[A-Za-z0-9]{6}$|\.(c~|conda_trash|mamba_trash)$)");
        return toText(name).contains(temporary);
    }

    std::vector<Path> logsOf(const ManagerChange& change) const override {
        const Path folder = change.environment / "conda-meta";
        if (!isFolder(folder))
            return {};
        return {folder / "history", folder / "pixi", folder / "pixi_env_prefix",
                folder / ".pixi-environment-fingerprint"};
    }

    Result<> checkRevision(const ManagerChange& change) const override { return requireSameCondaPackages(change); }
    Result<> revertRevision(const ManagerChange& change) const override { return goBackOneRevision(change); }

private:
    /// Adds the change's packages that a throwaway prefix has, as they will lie in the environment.
    Result<> addInstalledIn(const Path& prefix, const ManagerChange& change,
                            std::vector<DownloadedPackage>& packages) const {
        const auto inEnvironment = [&](const Path& path) {
            return change.environment / path.lexically_relative(prefix);
        };
        // Where a distribution's Python has dist-packages, a prefix need not.
        std::vector<Path> sites = matching(prefix, "lib/python3*/*-packages");
        std::erase_if(sites, [](const Path& site) { return isLink(site.parent_path()); });
        const Path site = sites.empty() ? Path() : sites.front();
        const auto moved = [&](const Path& path) {
            return !site.empty() && isWithin(path, site) ? siteOf(change) / path.lexically_relative(site)
                                                         : inEnvironment(path);
        };
        for (const PackageRecord& record : TRY(recordsIn(prefix, site))) {
            if (!isChangedBy(change, record.name))
                continue;
            std::vector<RecordedFile> files = TRY(filesOf(record));
            DownloadedPackage package{.record = record, .files = std::move(files)};
            package.record.path = moved(record.path);
            for (RecordedFile& file : package.files) {
                file.source = file.path;
                file.path = moved(file.source);
            }
            packages.push_back(std::move(package));
        }
        return {};
    }
};

} // namespace

const installer::PackageDatabase& environmentDatabase() {
    static const EnvironmentDatabase database;
    return database;
}

} // namespace core

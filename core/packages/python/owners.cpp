#include "core/packages/python/owners.h"

#include "core/packages/owned_files.h"
#include "core/packages/python/backends.h"
#include "core/packages/python/conda_records.h"
#include "core/packages/python/wheel_records.h"
#include "core/system/files.h"
#include "installer/os/folder.h"

namespace core {

void addWheelOwners(Owners& owners, const Path& site) {
    const Path prefix = site.parent_path().parent_path().parent_path();
    for (const Path& info : entriesNamed(site, "nvidia_cudnn")) {
        const std::optional<Package> wheel = wheelRecordedAt(info);
        if (!wheel)
            continue;
        ManagedEnvironment environment{.prefix = prefix, .versions = {{wheel->name, wheel->version}}};
        environment.interpreter = isFile(prefix / "bin/python") ? prefix / "bin/python" : "python3";
        Ownership ownership{.manager = Manager::Pip,
                            .package = wheel->name,
                            .version = wheel->version,
                            .environment = prefix,
                            .tool = wasMadeByUv(prefix) ? uvManager(environment, {}) : pipManager(environment)};
        // A distribution's build of the wheel may have no RECORD.
        for (const Path& file : entriesNamed(site / "nvidia/cudnn/lib"))
            if (!owners.files.contains(file))
                addOwner(owners, file, ownership);
        for (const RecordedFile& file : filesInRecord(textOf(info / "RECORD"), site)) {
            // The wheels for two CUDA majors list the same files, and the one that was installed last has written them.
            const bool isTwins = !owners.of(file.path).hash.empty() &&
                                 installer::lookAt(file.path).value_or(installer::Node()).size != file.size;
            ownership.hash = file.sha256;
            if (!file.sha256.empty() && !isTwins)
                addOwner(owners, file.path, ownership);
        }
    }
}

void addCondaOwners(Owners& owners, const Path& prefix) {
    for (const Path& record : matching(prefix, "conda-meta/*cudnn*.json")) {
        const Package package = condaPackageAt(record);
        if (package.name.starts_with("cudnn-setup"))
            continue;
        const QJsonDocument facts = condaRecordAt(record);
        const ManagedEnvironment environment{
            .prefix = prefix, .versions = {{package.name, package.version}}, .channel = channelIn(facts)};
        Ownership ownership{.manager = Manager::Conda,
                            .package = package.name,
                            .version = package.version,
                            .environment = prefix,
                            .tool = condaManager(environment, {})};
        for (const RecordedFile& file : filesInCondaRecord(facts, prefix)) {
            ownership.hash = file.sha256;
            addOwner(owners, file.path, ownership);
        }
    }
}

} // namespace core

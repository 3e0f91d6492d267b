#include "core/base/quoting.h"
#include "core/scan/packages/conda_record.h"
#include "core/scan/packages/package_manager.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace core {

void Conda::addFilesTo(Owners& owners) const {
    const std::string prefix = shellQuoted(m_prefix.native());
    for (const Path& file : cudnnEntriesOf(m_prefix / "conda-meta")) {
        const QJsonDocument record = condaRecordAt(file);
        const QString package = record["name"].toString();
        const QString version = record["version"].toString();
        const QString install = condaInstallCommand(m_prefix, channelIn(record));
        Ownership ownership{.manager = Manager::Conda,
                            .package = package.toStdString(),
                            .version = version.toStdString(),
                            .environment = m_prefix,
                            .reinstallCommand = phrase("%1 --force-reinstall %2=%3", install, package, version),
                            .removeCommand = phrase("conda remove -p %1 %2", prefix, package)};
        for (const auto path : record["files"].toArray())
            add(owners, m_prefix / path.toString().toStdString(), ownership);
        for (const auto entry : record["paths_data"]["paths"].toArray()) {
            const QJsonObject facts = entry.toObject();
            // conda rewrites the prefix inside some files, and then records both hashes.
            ownership.hash = facts["sha256_in_prefix"].toString(facts["sha256"].toString()).toStdString();
            add(owners, m_prefix / facts["_path"].toString().toStdString(), ownership);
        }
    }
}

} // namespace core

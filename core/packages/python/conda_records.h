#pragma once

// Reads the records that conda, mamba and pixi keep in an environment's conda-meta.

#include "core/model/packages.h"
#include "installer/plan/package_database.h"

#include <QJsonDocument>

namespace core {

/// By the record's name alone, which is name-version-build.json.
Package condaPackageAt(const Path& record);
std::vector<Package> condaPackagesIn(const Path& prefix);
std::string buildOf(const Package& condaPackage);

QJsonDocument condaRecordAt(const Path& file);

/// The channel that the package came from; empty if the record names none. An environment is often made with a channel
/// that the user's settings do not name, so a command without it would find nothing.
std::string channelIn(const QJsonDocument& record);

std::vector<installer::RecordedFile> filesInCondaRecord(const QJsonDocument& record, const Path& prefix);

} // namespace core

#pragma once

#include "core/base/paths.h"

#include <QJsonDocument>

namespace core {

/// A package's file in conda-meta.
QJsonDocument condaRecordAt(const Path& file);

/// The channel that the package came from; empty if the record names none. An environment is often made with a channel
/// that the user's settings do not name, so a command without it would find nothing.
std::string channelIn(const QJsonDocument& record);

} // namespace core

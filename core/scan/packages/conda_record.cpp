#include "core/scan/packages/conda_record.h"

#include "core/system/files.h"

#include <QRegularExpression>

namespace core {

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

} // namespace core

#include "core/scan/packages/conda_channel.h"

#include "core/system/files.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace core {

std::string condaChannelIn(const Path& record) {
    // It is a name such as nvidia/label/cuda-12.4.0, or an address that may end in the platform.
    static const QRegularExpression platform("/(linux-\\w+|noarch)/?$");
    const QJsonDocument facts = QJsonDocument::fromJson(QByteArray::fromStdString(textOf(record)));
    const QString channel = facts["channel"].toString().remove(platform);
    const bool wasInstalledFromFile = channel == "<unknown>";
    return wasInstalledFromFile ? std::string() : channel.toStdString();
}

} // namespace core

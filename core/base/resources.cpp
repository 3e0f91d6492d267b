#include "core/base/resources.h"

#include <QFile>
#include <QJsonDocument>

namespace core {

QString builtInText(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QJsonObject builtInTable(const QString& name) {
    return QJsonDocument::fromJson(builtInText("data/" + name + ".json").toUtf8()).object();
}

} // namespace core

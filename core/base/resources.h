#pragma once

// The files of resources/, which are compiled into the program.

#include <QJsonObject>

namespace core {

QString builtInText(const QString& name);
/// One of the tables in resources/data, named without its ending.
QJsonObject builtInTable(const QString& name);

} // namespace core

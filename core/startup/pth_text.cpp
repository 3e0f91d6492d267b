#include "core/startup/pth_text.h"

#include "core/base/resources.h"

#include <QRegularExpression>

namespace core {

QString bytesLiteral(const std::string& bytes) {
    return "b'" + QByteArray::fromStdString(bytes).toPercentEncoding("/").replace("%", "\\x") + "'";
}

std::string bytesInLiteral(QString text) {
    return QByteArray::fromPercentEncoding(text.replace("\\x", "%").toLatin1()).toStdString();
}

QString pthLine(const QString& script, const QString& function, const QString& arguments) {
    QString code = builtInText("python/" + script);
    code.remove(QRegularExpression(R"(^\s*(#.*)?\n)", QRegularExpression::MultilineOption));
    return phrase("import sys; (lambda names: (exec('%1', names), names['%2'](%3)))({})\n", code.replace('\n', "\\n"),
                  function, arguments);
}

} // namespace core

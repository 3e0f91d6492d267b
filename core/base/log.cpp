#include "core/base/log.h"

#include <cstdio>

namespace core {

Q_LOGGING_CATEGORY(scanLog, "cudnn-setup.scan", QtWarningMsg)
Q_LOGGING_CATEGORY(planLog, "cudnn-setup.plan", QtWarningMsg)
Q_LOGGING_CATEGORY(networkLog, "cudnn-setup.network", QtWarningMsg)

void logVerbosely() {
    QLoggingCategory::setFilterRules("cudnn-setup.*.debug=true");
    qSetMessagePattern("%{time process} %{category}: %{message}");
    // Without a terminal, Qt's own handler may write to the system's journal.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(qFormatLogMessage(type, context, message)));
    });
}

} // namespace core

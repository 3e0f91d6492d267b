#pragma once

// What --verbose prints. It is for whoever looks into a problem, and is not translated.

#include <QLoggingCategory>

namespace core {

Q_DECLARE_LOGGING_CATEGORY(scanLog)
Q_DECLARE_LOGGING_CATEGORY(planLog)
Q_DECLARE_LOGGING_CATEGORY(networkLog)

/// Sends all three to standard error. QT_LOGGING_RULES can choose among them, as in cudnn-setup.scan.debug=false.
void logVerbosely();

} // namespace core

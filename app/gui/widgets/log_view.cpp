#include "app/gui/widgets/log_view.h"

#include <QRegularExpression>

namespace gui {

LogView::LogView(const char* name, const QString& spokenName) {
    setObjectName(name);
    setAccessibleName(spokenName);
    setReadOnly(true);
    setTabChangesFocus(true);
    setFont(QFont("monospace"));
    setMaximumBlockCount(2000);
    setFixedHeight(fontMetrics().height() * 9);
    hide();
}

void LogView::add(const QString& lines) {
    constexpr int longest = 50'000; // Laying out more at once would hold the window up.
    // Colour codes, and all that a progress bar has written over.
    static const QRegularExpression unseen(R"(\x1b\[[\d;?]*[A-Za-z]|(?<![^\n])[^\n]*\r(?=[^\n]))");
    appendPlainText(lines.right(longest).remove(unseen));
    show();
}

void LogView::restart() {
    clear();
    hide();
}

} // namespace gui

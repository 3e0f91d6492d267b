#pragma once

#include <QPlainTextEdit>

namespace gui {

/// The latest lines that another program has printed. It is hidden until there are any.
class LogView : public QPlainTextEdit {
public:
    LogView(const char* name, const QString& spokenName);

    void add(const QString& lines);
    void restart();
};

} // namespace gui

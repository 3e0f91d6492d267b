#pragma once

#include "app/gui/widgets/parts.h"
#include "core/workflows/typed_command.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace gui {

/// One box for a command, an error or a path. Its button says what will be done with what is in it. An error is
/// explained as soon as it is pasted, and a command is run only by the button or by Enter.
class QuestionBox : public QWidget {
    Q_OBJECT
public:
    QuestionBox();

    QString text() const { return m_text->toPlainText(); }
    void setText(const QString& text);
    /// Where a command is run.
    const Path& folder() const { return m_folder; }
    void setFolder(const Path& folder);
    void setCanAsk(bool canAsk) { m_ask->setEnabled(canAsk); }

Q_SIGNALS:
    void commandGiven();
    void errorGiven();
    void placeGiven(const core::Path& place);
    /// It holds no error any more.
    void errorWithdrawn();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeText();
    void ask();

    Path m_folder;
    core::TypedText m_typed;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QPushButton* m_folderButton = button({}, "chooseWorkingFolder");
    QPushButton* m_ask = button({}, "ask", true);
    QTimer* m_pause = new QTimer(this);
};

} // namespace gui

#pragma once

#include "app/gui/machine.h"
#include "core/explaining/causes.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace gui {

/// A box to paste an error into, and the causes that it allows.
class ExplainPage : public QWidget {
    Q_OBJECT
public:
    explicit ExplainPage(Machine& machine);

Q_SIGNALS:
    void repairWanted();

private:
    void match(const std::function<Expected<std::string>()>& read);
    void showCauses();

    Machine& m_machine;
    std::optional<std::vector<core::LogMatch>> m_matches; ///< Nothing while there is no text.
    QPlainTextEdit* m_log = new QPlainTextEdit;
    QTimer* m_pause = new QTimer(this);
    Notice* m_notice = new Notice("explainNotice");
    Activity* m_activity = new Activity;
    QPushButton* m_repair = button(tr("&Repair"), "repairExplained", true);
    QVBoxLayout* m_column = nullptr;
};

} // namespace gui

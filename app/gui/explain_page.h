#pragma once

#include "app/gui/session.h"
#include "core/explaining/causes.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace gui {

/// A box to paste an error into, and the causes that it allows.
class ExplainPage : public QWidget {
    Q_OBJECT
public:
    explicit ExplainPage(Session& session);

Q_SIGNALS:
    void repairWanted();

private:
    void match(const std::function<Expected<std::string>()>& read);
    void showCauses();

    Session& m_session;
    std::optional<std::vector<core::LogMatch>> m_matches; ///< Nothing while there is no text.
    QPlainTextEdit* m_log = new QPlainTextEdit;
    QTimer* m_pause = new QTimer(this);
    Notice* m_notice = new Notice("explainNotice");
    Activity* m_activity = new Activity;
    QPushButton* m_repair = button(tr("&Repair"), "repairExplained", true);
    QVBoxLayout* m_column = nullptr;
};

} // namespace gui

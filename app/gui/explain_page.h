#pragma once

#include "app/gui/session.h"
#include "core/workflows/explain.h"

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
    /// Nothing while there is no text.
    using Matches = std::optional<std::vector<core::LogMatch>>;

    void match(const std::function<Expected<Matches>(const core::Monitor&)>& read);
    void showCauses();

    Session& m_session;
    Matches m_matches;
    QPlainTextEdit* m_log = new QPlainTextEdit;
    QTimer* m_pause = new QTimer(this);
    Notice* m_notice = new Notice("explainNotice");
    Activity* m_activity = new Activity;
    QPushButton* m_repair = button(tr("&Repair"), "repairExplained", true);
    QVBoxLayout* m_column = nullptr;
};

} // namespace gui

#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/question.h"
#include "core/workflows/applying.h"

namespace gui {

/// Each change with its Undo, and the space that backups and downloads hold.
class HistoryPage : public QWidget {
    Q_OBJECT
public:
    explicit HistoryPage(Session& session);

private:
    void refresh();
    QWidget* changeCard(const core::Change& change);
    QWidget* cacheCard();
    /// Asks in place, and then does it.
    void propose(const Question::Workflow& workflow, const QString& success);
    void moveDownloads();
    void finish(const QString& success);

    Session& m_session;
    Notice* m_notice = new Notice("historyNotice");
    Activity* m_activity = new Activity;
    Question* m_question = new Question(m_activity, m_notice, "confirmHistory");
    QVBoxLayout* m_column = nullptr;
};

} // namespace gui

#pragma once

#include "app/gui/session.h"
#include "core/applying/applying.h"

namespace gui {

/// Each change with its Undo, and the space that backups and downloads hold.
class HistoryPage : public QWidget {
    Q_OBJECT
public:
    explicit HistoryPage(Session& session);

private:
    using Work = std::function<Expected<>(const core::Monitor&)>;

    void refresh();
    QWidget* changeCard(const core::Change& change);
    QWidget* cacheCard();
    /// Asks in place, and then does it.
    void propose(const QString& question, const QString& detail, const QString& verb, const Work& work,
                 const QString& success);
    void perform(const QString& title, const Work& work, const QString& success);

    Session& m_session;
    Notice* m_notice = new Notice("historyNotice");
    Notice* m_question = new Notice("historyQuestion");
    QPushButton* m_confirm = button({}, "confirmHistory", true);
    Activity* m_activity = new Activity;
    QVBoxLayout* m_column = nullptr;
    std::function<void()> m_proposed;
};

} // namespace gui

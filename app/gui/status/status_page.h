#pragma once

#include "app/gui/session.h"

#include <QComboBox>

namespace gui {

/// Answers "does cuDNN work here?", and offers the one thing to do next.
class StatusPage : public QWidget {
    Q_OBJECT
public:
    explicit StatusPage(Session& session);

    /// The summaries of the findings whose cures the user has unticked.
    const QStringList& unticked() const { return m_unticked; }

Q_SIGNALS:
    void installWanted();
    void repairWanted();
    void benchmarkWanted();

private:
    enum class Next { Install, Repair, Benchmark, LookAgain };

    Next next() const;
    void refresh();
    void refreshButtons();
    QString subtitle() const;
    QWidget* findingCard(const core::Finding& finding);
    QLayout* toolRow();

    Session& m_session;
    QStringList m_unticked;
    Badge* m_badge = new Badge(Tone::Neutral, 2.6);
    QLabel* m_verdict = label({}, Style::Title);
    QLabel* m_subtitle = label({}, Style::Faint);
    QPushButton* m_main = button({}, "mainButton", true);
    QPushButton* m_install = button(tr("Install &another release…"), "installAnother");
    QPushButton* m_wholeMachine = button(tr("Check the &whole machine"), "wholeMachine");
    QComboBox* m_toolkits = new QComboBox;
    QVBoxLayout* m_column = nullptr;
};

} // namespace gui

#pragma once

#include "app/gui/journey.h"
#include "app/gui/page.h"

#include <QComboBox>

namespace gui {

/// The chain from the GPU to the user's programs, where it breaks, and the one thing to do next.
class StatusPage : public Page {
    Q_OBJECT
public:
    explicit StatusPage(Guide& guide);

private:
    Leg leg() const;
    NextStep mainStep(Leg next) const;
    QString subtitle() const;
    void refresh();
    void refreshButtons();
    void addToolRow();
    void addViewingNotice();
    void addRun(const core::GpuRun* run);
    void addPrograms();
    QWidget* setUpCard();
    QWidget* cardOf(const core::Finding& finding);

    QStringList m_unticked; ///< The keys of the findings whose cures the user does not want.
    Badge* m_badge = new Badge(Tone::Neutral, 2.4);
    QLabel* m_verdict = label({}, Style::Title);
    QLabel* m_subtitle = label({}, Style::Faint);
    QPushButton* m_main = button({}, "mainButton", true);
    QPushButton* m_again = button(tr("&Check again"), "checkAgain");
    QPushButton* m_install = button(tr("Install &another release…"), "installAnother");
    QPushButton* m_wholeMachine = button(tr("Check the &whole machine"), "wholeMachine");
    QComboBox* m_toolkits = new QComboBox;
};

} // namespace gui

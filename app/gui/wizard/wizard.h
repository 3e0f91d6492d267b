#pragma once

#include "app/gui/benchmark/run_view.h"
#include "app/gui/widgets/question.h"
#include "app/gui/wizard/destination_page.h"
#include "app/gui/wizard/release_page.h"
#include "core/workflows/applying.h"

#include <QStackedWidget>

namespace gui {

/// Release, Destination, Review, Install, Verify. Its defaults are right, so Next is enough.
class Wizard : public QWidget {
    Q_OBJECT
public:
    Wizard(Session& session, const std::vector<Path>& files);

    /// A dropped file replaces the choice, unless the install has begun.
    void offerFiles(const std::vector<Path>& files);

Q_SIGNALS:
    void closed();

private:
    enum Step { Release, Destination, Review, Install, Verify };

    QLayout* stepList();
    void goTo(Step step);
    void refreshButtons();
    void advance();
    void readRelease();
    void drawPlan();
    void showPlan();
    void install();
    void verify();
    void showOutcome(const core::Verification& after);

    Session& m_session;
    std::shared_ptr<const core::Machine> m_machine;
    std::shared_ptr<const core::Release> m_release;
    std::shared_ptr<core::InstallWorkflow> m_workflow;
    core::Proposal m_proposal;
    Step m_step = Release;

    std::vector<std::pair<Badge*, QLabel*>> m_steps;
    QLabel* m_title = label({}, Style::Title);
    Notice* m_notice = new Notice("wizardNotice");
    Activity* m_activity = new Activity;
    Question* m_question = new Question(m_activity, m_notice, "confirmFirstStep");
    QStackedWidget* m_pages = new QStackedWidget;
    ReleasePage* m_releasePage;
    DestinationPage* m_destinationPage = new DestinationPage;
    QVBoxLayout* m_review = nullptr;
    LicenceBox* m_licence = new LicenceBox("licence");
    QVBoxLayout* m_outcome = nullptr;
    RunView* m_run = new RunView(true);
    QPushButton* m_cancel = button(tr("Cancel"), "closeWizard");
    QPushButton* m_undo = button(tr("&Undo the install"), "undoInstall");
    QPushButton* m_back = button(tr("&Back"), "back");
    QPushButton* m_next = button({}, "next", true);
};

} // namespace gui

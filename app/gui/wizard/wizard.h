#pragma once

#include "app/gui/benchmark/run_view.h"
#include "app/gui/tasks/task.h"
#include "app/gui/wizard/destination_page.h"
#include "app/gui/wizard/release_page.h"
#include "app/gui/wizard/step_list.h"

namespace gui {

/// Release, Destination, Review, Install, Verify. Its defaults are right, so Next is enough.
class Wizard : public Task {
    Q_OBJECT
public:
    Wizard(Guide& guide, const InstallPreset& preset);

    /// A dropped file replaces the choice, unless the install has begun.
    bool takeFiles(const std::vector<Path>& files) override;
    void goBack() override;
    /// What it was started with, and the files that have been chosen since.
    InstallPreset preset() const;

private:
    enum Step { Release, Destination, Review, Install, Verify };

    Retry retry() override;
    void refreshButtons() override;
    void goTo(Step step);
    void advance();

    /// Whoever adds a compiler to an environment means it to go with the cuDNN that its framework has.
    bool keepsEnvironmentsCudnn() const;
    /// Reads or downloads the chosen release, unless that is the one in hand.
    void withRelease(const std::function<void()>& goOn);
    void showDestinations();
    void showRootAdvice();
    QString sudoCommand() const;
    void drawPlan(bool protects = true);
    void showPlan();
    void install();
    void verify();
    void showOutcome(const core::Verification& after);

    InstallPreset m_preset;
    std::optional<ReleaseChoice> m_choice;
    core::SharedRelease m_release; ///< That of the choice, once it has been read.
    std::shared_ptr<core::InstallWorkflow> m_workflow;
    core::Proposal m_proposal;
    Step m_step = Release;

    StepList* m_steps = new StepList({tr("Release"), tr("Destination"), tr("Review"), tr("Install"), tr("Verify")});
    ReleasePage* m_releasePage;
    DestinationPage* m_destinationPage;
    QVBoxLayout* m_stepContent = new QVBoxLayout; ///< What a step adds, which goes when it is left.
    RunView* m_run = new RunView(m_guide);
    QPushButton* m_cancel = button(tr("Cancel"), "closeTask");
    QPushButton* m_undo = button(tr("&Undo…"), "undoTask");
    QPushButton* m_back = button(tr("&Back"), "back");
    QPushButton* m_next = button({}, "next", true);
};

} // namespace gui

#pragma once

#include "app/gui/tasks/task.h"

namespace gui {

/// Shows one proposal, has it carried out, and says what became of it.
class ChangePage : public Task {
    Q_OBJECT
public:
    ChangePage(Guide& guide, ChangeRecipe recipe);

    /// Draws up the plan.
    void start();

protected:
    Retry retry() override;
    void refreshButtons() override;

    /// Brings the recipe up to date with what has been chosen on the page.
    virtual void prepare() {}
    virtual bool needsRoot() const { return m_proposal->needsRoot(); }
    virtual void showProposal();
    virtual void showOutcome(const std::optional<core::Checkup>& after);

    /// The plan, under a word on the administrator where that is needed.
    void addPlan();
    void apply();
    bool isApplied() const { return m_isApplied; }
    /// The one thing to do next. With no title there is none.
    void setMainStep(const NextStep& step, bool needsLicence = false);

    ChangeRecipe m_recipe;
    SharedWorkflow m_workflow;
    std::optional<core::Proposal> m_proposal;
    Notice* m_outcome = nullptr; ///< The verdict, once the change has been made.

private:
    void take(const core::Proposal& proposal);
    void startWithRights(bool isPersonal);
    QString sudoCommand() const;
    NextStep doneStep();

    bool m_hasChosenRights = false;
    bool m_isApplied = false, m_canBeUndone = false;
    NextStep m_mainStep;
    bool m_mainNeedsLicence = false;

    QPushButton* m_cancel = button(tr("Cancel"), "closeTask");
    QPushButton* m_undo = button(tr("&Undo…"), "undoTask");
    QPushButton* m_main = button({}, "", true);
};

} // namespace gui

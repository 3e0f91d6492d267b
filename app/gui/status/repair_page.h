#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/plan_view.h"
#include "app/gui/widgets/question.h"
#include "core/workflows/applying.h"
#include "core/workflows/repair.h"

namespace gui {

/// Shows a repair's proposal, has it carried out, and shows the check after it.
class RepairPage : public QWidget {
    Q_OBJECT
public:
    /// `unticked` are the summaries of the findings to leave alone.
    RepairPage(Session& session, const QStringList& unticked);

Q_SIGNALS:
    void closed();

private:
    void propose();
    void showProposal();
    void offerSources(const core::remedy::Restore& needed);
    void apply();
    void showOutcome(const core::Checkup& after);
    void refreshButtons();

    Session& m_session;
    core::RepairRequest m_request;
    std::shared_ptr<core::RepairWorkflow> m_workflow;
    std::optional<core::Proposal> m_proposal;
    bool m_applied = false;

    QLabel* m_title = label(tr("Review the repair"), Style::Title);
    Notice* m_notice = new Notice("repairNotice");
    Activity* m_activity = new Activity;
    Question* m_question = new Question(m_activity, m_notice, "confirmFirstStep");
    QVBoxLayout* m_column = nullptr;
    LicenceBox* m_licence = new LicenceBox("repairLicence");
    QPushButton* m_close = button(tr("&Back"), "closeRepair");
    QPushButton* m_done = button(tr("&Done"), "finishRepair", true);
    QPushButton* m_undo = button(tr("&Undo"), "undoRepair");
    QPushButton* m_apply = button(tr("&Repair now"), "applyRepair", true);
    QPushButton* m_download = button(tr("&Download it"), "downloadForRepair", true);
};

} // namespace gui

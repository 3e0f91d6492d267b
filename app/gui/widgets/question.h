#pragma once

#include "app/gui/widgets/activity.h"
#include "core/workflows/workflow.h"

namespace gui {

/// Takes a workflow from proposal to proposal, and asks in place before each is carried out.
class Question : public Notice {
    Q_OBJECT
public:
    using Workflow = std::shared_ptr<core::Workflow>;

    /// The work runs in `activity`, and errors go to `errors`. `confirmName` names the button that agrees.
    Question(Activity* activity, Notice* errors, const char* confirmName);

    /// Asks about any recovery or download, and hands the proposal after them to `show`. A plain download is not asked
    /// about, since only a button that says so starts a workflow that may download.
    void propose(const Workflow& workflow, const std::function<void(const core::Proposal&)>& show);
    void ask(const Workflow& workflow, const core::Proposal& proposal, const std::function<void()>& done);
    /// Undoes what the page has just done. Its button was the question.
    void undoAtOnce(const std::string& id, const std::function<void()>& done);

private:
    void carryOut(const Workflow& workflow, const core::Proposal& proposal, const std::function<void()>& done);

    Activity* m_activity;
    Notice* m_errors;
    QPushButton* m_confirm;
    std::function<void()> m_onConfirm;
};

} // namespace gui

#include "app/gui/widgets/question.h"

#include "core/workflows/history.h"

namespace gui {

using core::Monitor;
using core::Proposal;

namespace {

/// What the button that agrees says, and what is shown while the work runs.
struct Verb {
    QString button, activity;
};

Verb verbFor(Proposal::Kind kind) {
    switch (kind) {
    case Proposal::Kind::Recovery:
        return {Question::tr("Recover"), Question::tr("Recovering the interrupted change")};
    case Proposal::Kind::Download:
        return {Question::tr("Download"), Question::tr("Downloading")};
    case Proposal::Kind::FreeBackups:
    case Proposal::Kind::ClearDownloads:
        return {Question::tr("Delete"), Question::tr("Deleting")};
    default:
        return {Question::tr("Undo"), Question::tr("Undoing")};
    }
}

} // namespace

Question::Question(Activity* activity, Notice* errors, const char* confirmName)
    : Notice("question"), m_activity(activity), m_errors(errors), m_confirm(button({}, confirmName, true)) {
    QPushButton* dismiss = button(tr("Cancel"), "dismissQuestion");
    addButton(dismiss);
    addButton(m_confirm);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_confirm, &QPushButton::clicked, this, [this] { std::exchange(m_onConfirm, {})(); });
}

void Question::propose(const Workflow& workflow, const std::function<void(const Proposal&)>& show) {
    hide();
    const auto work = [workflow](const Monitor& monitor) { return workflow->propose(monitor); };
    m_activity->start(tr("Drawing up the plan"), work, [=, this](const Expected<Proposal>& proposal) {
        if (!proposal || proposal->obstacle)
            return m_errors->present(proposal ? *proposal->obstacle : proposal.error());
        const auto goOn = [=, this] { propose(workflow, show); };
        if (!proposal->isPreliminary())
            show(*proposal);
        else if (proposal->kind == Proposal::Kind::Download && !proposal->needs(core::Consent::Kind::OddHash))
            carryOut(workflow, *proposal, goOn);
        else
            ask(workflow, *proposal, goOn);
    });
}

void Question::ask(const Workflow& workflow, const Proposal& proposal, const std::function<void()>& done) {
    QStringList details;
    for (const core::Consent& consent : proposal.consents)
        details << consent.text;
    m_onConfirm = [=, this] { carryOut(workflow, proposal, done); };
    m_errors->hide();
    m_confirm->setText(verbFor(proposal.kind).button);
    present(Tone::Warning, proposal.headline, details.join('\n'));
    m_confirm->setFocus();
}

void Question::carryOut(const Workflow& workflow, const Proposal& proposal, const std::function<void()>& done) {
    hide();
    const auto work = [workflow, proposal](const Monitor& monitor) {
        return workflow->carryOut(proposal, core::Prompt::Desktop, monitor);
    };
    m_activity->start(verbFor(proposal.kind).activity, work, [this, done](const Expected<>& outcome) {
        if (outcome)
            done();
        else
            m_errors->present(outcome.error());
    });
}

void Question::undoAtOnce(const std::string& id, const std::function<void()>& done) {
    const auto workflow = std::make_shared<core::UndoWorkflow>(core::ChangeOptions(), id);
    propose(workflow, [=, this](const Proposal& proposal) {
        if (proposal.consents.empty())
            carryOut(workflow, proposal, done);
        else
            ask(workflow, proposal, done);
    });
}

} // namespace gui

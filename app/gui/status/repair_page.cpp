#include "app/gui/status/repair_page.h"

#include "app/gui/status/chain.h"
#include "core/workflows/applying.h"
#include "core/workflows/downloads.h"

#include <QFileDialog>

namespace gui {

using namespace core;

namespace {

void addFindings(QLayout* column, const Findings& findings) {
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Info || isLackOfGpu(finding))
            continue;
        auto* notice = new Notice("remaining");
        column->addWidget(notice);
        notice->present(toneOf(finding.severity), finding.summary, finding.advice);
    }
}

} // namespace

RepairPage::RepairPage(Session& session, const QStringList& unticked)
    : m_session(session), m_request{.skippedSummaries = unticked} {
    // Such a cure starts unticked, so a ticked one was chosen.
    m_request.mayReplaceFramework = anyOf(session.findings(), [&](const Finding& finding) {
        return finding.replacesFramework() && !unticked.contains(finding.summary);
    });
    QVBoxLayout* page = pageLayout(this, {m_title, m_notice, m_question, m_activity});
    m_column = scrollingColumn(page);
    page->addWidget(m_licence);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_close);
    buttons->addWidget(m_undo);
    buttons->addStretch();
    for (QPushButton* one : {m_download, m_apply, m_done})
        buttons->addWidget(one);
    page->addLayout(buttons);
    m_licence->hide();
    m_download->hide();

    connect(m_close, &QPushButton::clicked, this, &RepairPage::closed);
    connect(m_done, &QPushButton::clicked, this, &RepairPage::closed);
    connect(m_apply, &QPushButton::clicked, this, &RepairPage::apply);
    connect(m_undo, &QPushButton::clicked, this,
            [this] { m_question->undoAtOnce(m_proposal->plan.id(), [this] { Q_EMIT closed(); }); });
    connect(m_download, &QPushButton::clicked, this, [this] {
        m_request.archives.clear();
        m_request.mayDownload = true;
        m_notice->hide();
        propose();
    });
    connect(m_licence, &LicenceBox::toggled, this, &RepairPage::refreshButtons);
    connect(m_activity, &Activity::runningChanged, this, &RepairPage::refreshButtons);

    propose();
}

void RepairPage::refreshButtons() {
    const bool idle = !m_activity->isRunning();
    const bool needsLicence = m_proposal && m_proposal->needs(Consent::Kind::Licence);
    m_close->setVisible(!m_applied);
    m_close->setEnabled(idle);
    m_done->setVisible(m_applied);
    m_done->setEnabled(idle);
    m_undo->setVisible(m_applied);
    m_undo->setEnabled(idle);
    m_download->setEnabled(idle && m_licence->isAccepted());
    m_apply->setVisible(!m_applied && m_proposal && !m_proposal->isEmpty());
    m_apply->setEnabled(idle && (!needsLicence || m_licence->isAccepted()));
}

void RepairPage::propose() {
    m_proposal.reset();
    m_workflow = std::make_shared<RepairWorkflow>(m_session.changeOptions(), m_request);
    m_question->propose(m_workflow, [this](const Proposal& proposal) {
        m_proposal = proposal;
        showProposal();
    });
}

void RepairPage::showProposal() {
    clear(m_column);
    m_download->hide();
    m_licence->setVisible(m_proposal->plan.needsLicence());
    m_licence->setText(licenceOrAddress(m_proposal->plan.licenceText()));
    for (const Advice& warning : m_proposal->warnings)
        m_notice->present(Tone::Warning, warning.text);
    Findings left = m_workflow->left();
    if (const remedy::Restore* needed = neededRelease(m_workflow->left())) {
        offerSources(*needed);
        std::erase_if(left, [](const Finding& one) { return one.neededRelease() != nullptr; });
    } else if (m_proposal->isEmpty()) {
        m_column->addWidget(label(m_proposal->headline, Style::Heading));
    }
    if (!m_proposal->isEmpty())
        m_column->addWidget(planView(*m_proposal, [this] {
            m_proposal->plan.protect();
            showProposal();
        }));
    if (anyOf(left, [](const Finding& one) { return !isLackOfGpu(one); }))
        m_column->addWidget(label(tr("Left as it is"), Style::Heading));
    addFindings(m_column, left);
    refreshButtons();
    m_apply->setFocus();
}

void RepairPage::offerSources(const remedy::Restore& needed) {
    auto* notice = new Notice("needsContent");
    QPushButton* pick = button(tr("Choose an &archive…"), "archiveForRepair");
    notice->addButton(pick);
    m_column->addWidget(notice);
    notice->present(Tone::Warning,
                    needed.version ? phrase(tr("This needs the files of cuDNN %1."), *needed.version)
                                   : phrase(tr("This needs a cuDNN for CUDA %1."), needed.cudaMajor.value_or(0)),
                    tr("There is no intact copy on this machine. Accept the licence to download it, or choose an "
                       "archive that you have."));
    connect(pick, &QPushButton::clicked, this, [this] {
        const Path file = QFileDialog::getOpenFileName(this, tr("Choose a cuDNN archive")).toStdString();
        if (file.empty())
            return;
        m_request.archives = {file};
        m_notice->hide();
        propose();
    });
    m_licence->setText(licenceOrAddress({}));
    m_licence->show();
    m_download->show();
}

void RepairPage::apply() {
    m_notice->hide();
    const auto work = [workflow = m_workflow, proposal = *m_proposal](const Monitor& monitor) -> Expected<Checkup> {
        TRY(workflow->carryOut(proposal, Prompt::Desktop, monitor));
        monitor.report({tr("Checking again")});
        return workflow->checkAgain(proposal);
    };
    m_activity->start(tr("Repairing"), work, [this](const Expected<Checkup>& after) {
        m_applied = after || after.error().kind == Error::Kind::PartlyDone;
        refreshButtons();
        if (after)
            return showOutcome(*after);
        if (after.error().kind != Error::Kind::Outdated)
            return m_notice->present(after.error());
        m_notice->present(Tone::Warning, after.error().cause, tr("Nothing was changed. This is the current plan."));
        propose();
    });
}

void RepairPage::showOutcome(const Checkup& after) {
    QString howChecked;
    if (m_proposal->plan.editsStartupFiles()) {
        m_session.judgeNewTerminal();
        howChecked = tr("That was checked in a new terminal. Open one to get the corrected path.");
    }
    const bool works = !hasErrors(after.findings);
    m_title->setText(works ? tr("Repaired") : tr("Partly repaired"));
    m_notice->present(works ? Tone::Good : Tone::Bad, after.verdict(), howChecked);
    clear(m_column);
    m_column->addWidget(chainView(after.machine.get(), after.findings));
    addFindings(m_column, after.findings);
    m_licence->hide();
    m_download->hide();
    m_done->setFocus();
}

} // namespace gui

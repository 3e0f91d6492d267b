#include "app/gui/tasks/task.h"

#include "core/workflows/licence.h"

#include <QTimer>

namespace gui {

using namespace core;

Task::Task(Guide& guide) : Page(guide) {
    m_licenceText->setObjectName("licenceText");
    m_licenceText->setReadOnly(true);
    m_licenceText->setTabChangesFocus(true);
    m_licenceText->setAccessibleName(tr("NVIDIA's licence"));
    m_accept->setObjectName("licence");
    QPushButton* read = button(tr("Read it"), "readLicence");
    auto* row = new QHBoxLayout(m_licenceRow);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(m_accept);
    row->addWidget(read);

    m_header->addWidget(m_title);
    auto* warnings = new QVBoxLayout; // They outlast the steps, whose content is cleared.
    m_column->addLayout(warnings);
    m_column->addWidget(m_log);
    m_column->addLayout(m_content);
    m_column->addWidget(m_licenceText);
    m_footer->addWidget(m_licenceRow);
    m_footer->addLayout(m_buttons);
    hideLicence();

    connect(read, &QPushButton::clicked, this, [this] {
        if (m_licenceText->toPlainText() == licenceOrAddress({}))
            openLink(licenceAddress);
        scrollTo(m_licenceText);
        m_licenceText->setFocus();
    });
    connect(m_accept, &QCheckBox::toggled, this, &Task::refreshButtons);
    connect(m_activity, &Activity::runningChanged, this, &Task::refreshButtons);
    connect(m_activity, &Activity::warned, this,
            [warnings](const QString& warning) { addNotice(warnings, "keptFiles", Tone::Warning, warning); });
    connect(m_activity, &Activity::logged, this, [this](const QString& lines) {
        if (m_log->isHidden())
            scrollToTop();
        m_log->add(lines);
    });
}

void Task::goBack() {
    if (!isChanging())
        Q_EMIT closed();
}

void Task::retire() {
    const QList<Activity*> activities = findChildren<Activity*>();
    for (Activity* activity : activities)
        activity->abandon();
    auto* waiting = new QTimer(this);
    waiting->callOnTimeout(this, [this, activities] {
        if (!std::ranges::any_of(activities, std::mem_fn(&Activity::hasThreads)))
            deleteLater();
    });
    waiting->start(std::chrono::milliseconds(50));
}

void Task::showLicence(const QString& text) {
    if (m_licenceText->toPlainText() != text)
        m_licenceText->setPlainText(text);
    m_licenceText->setFixedHeight(fontMetrics().height() * (text.contains('\n') ? 8 : 4));
    m_licenceText->show();
    m_licenceRow->show();
}

void Task::hideLicence() {
    m_licenceText->hide();
    m_licenceRow->hide();
}

void Task::propose(const SharedWorkflow& workflow, const OnProposal& show) {
    struct Proposed {
        Proposal proposal;
        QString licence;
    };
    const auto work = [workflow](const Monitor& monitor) -> Expected<Proposed> {
        const Proposal proposal = TRY(workflow->propose(monitor));
        const bool showsLicence =
            proposal.needs(Consent::Kind::Licence) && !proposal.isPreliminary() && !proposal.isEmpty();
        return Proposed{proposal, showsLicence ? licenceOf(proposal, workflow->options().servers, monitor) : QString()};
    };
    m_activity->start(tr("Drawing up the plan"), work, [=, this](const Expected<Proposed>& proposed) {
        if (!proposed)
            return report(proposed.error(), retry());
        const Proposal& proposal = proposed->proposal;
        m_proposedLicence = proposed->licence;
        if (proposal.obstacle)
            report(*proposal.obstacle, retry());
        else if (proposal.isPreliminary())
            askFirst(workflow, proposal, show);
        else
            show(proposal);
    });
}

void Task::askFirst(const SharedWorkflow& workflow, const Proposal& proposal, const OnProposal& show) {
    const bool isDownload = proposal.kind == Proposal::Kind::Download;
    const auto carryOut = [=, this] {
        m_notice->hide();
        const auto work = [workflow, proposal](const Monitor& monitor) {
            return workflow->carryOut(proposal, Prompt::Desktop, monitor);
        };
        const auto goOn = [=, this](const Expected<>& done) {
            done ? propose(workflow, show) : report(done.error(), retry());
        };
        if (isDownload)
            m_activity->start(tr("Downloading"), work, goOn);
        else
            m_activity->startChange(tr("Recovering the interrupted change"), work, goOn);
    };
    if (isDownload && std::exchange(m_isDownloadAgreed, false) && !proposal.needs(Consent::Kind::OddHash))
        return carryOut();

    QStringList details;
    for (const Consent& consent : proposal.consents)
        details << consent.text;
    NextStep agree{isDownload ? tr("Download") : tr("Recover"), "confirmFirstStep", carryOut};
    if (isDownload && !isLicenceAccepted()) {
        details << licenceOrAddress({});
        agree.title = tr("Accept the licence and download");
    }
    m_notice->present(Tone::Warning, proposal.headline, details.join('\n').trimmed(), {agree});
}

Notice* Task::addRootNotice(QLayout* column, const NextSteps& steps) const {
    const bool lacksDialog = m_session.rootAccess() == RootAccess::NoDialog;
    return addNotice(
        column, "rootNotice", Tone::Info,
        lacksDialog ? tr("This desktop seems to have no way to ask for the administrator's password.")
                    : tr("Your account does not seem to be an administrator's."),
        tr("To make this change for everyone, paste the command into a terminal, or send it to your administrator."),
        steps);
}

void Task::addAftermath(QLayout* column, const Plan& plan, const Findings& findings,
                        const std::optional<ScanOptions>& subject) const {
    const NextStep repair{Text::tr("Repair…"), "startRepair", [this, subject] { m_navigator.repair({}, subject); }};
    for (const Advice& note : plan.notes)
        if (!note.actions.empty())
            addNotice(column, "note", Tone::Info, note.text, {{}, note.actions}, m_guide.stepsFor(note));
    for (const Finding& finding : findings)
        if (finding.severity != Severity::Info && !isLackOfGpu(finding))
            column->addWidget(
                findingCard(finding, finding.isCurable() ? NextSteps{repair} : m_guide.stepsFor(finding)));
}

} // namespace gui

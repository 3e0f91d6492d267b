#include "app/gui/wizard/wizard.h"

#include "app/gui/status/chain.h"
#include "core/workflows/applying.h"

namespace gui {

using core::Monitor;

Wizard::Wizard(Session& session, const std::vector<Path>& files)
    : m_session(session), m_machine(session.machine()), m_releasePage(new ReleasePage(session)) {
    m_pages->addWidget(m_releasePage);
    m_pages->addWidget(m_destinationPage);
    const auto addPage = [this](QWidget* below) {
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins(0, 0, 0, 0);
        QVBoxLayout* column = scrollingColumn(layout);
        if (below != nullptr)
            layout->addWidget(below);
        m_pages->addWidget(page);
        return column;
    };
    m_review = addPage(m_licence);
    QVBoxLayout* last = addPage(nullptr);
    last->addWidget(m_run);
    last->addLayout(m_outcome = new QVBoxLayout);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_undo);
    buttons->addStretch();
    buttons->addWidget(m_back);
    buttons->addWidget(m_next);
    QVBoxLayout* page = pageLayout(this);
    page->addLayout(stepList());
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_notice, m_question, m_activity})
        page->addWidget(widget);
    page->addWidget(m_pages, 1);
    page->addLayout(buttons);

    connect(m_next, &QPushButton::clicked, this, &Wizard::advance);
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(static_cast<Step>(m_step - 1)); });
    connect(m_cancel, &QPushButton::clicked, this, &Wizard::closed);
    connect(m_undo, &QPushButton::clicked, this,
            [this] { m_question->undoAtOnce(m_proposal.plan.id(), [this] { Q_EMIT closed(); }); });
    connect(m_activity, &Activity::runningChanged, this, &Wizard::refreshButtons);
    connect(m_releasePage, &ReleasePage::changed, this, &Wizard::refreshButtons);
    connect(m_licence, &LicenceBox::toggled, this, &Wizard::refreshButtons);
    m_licence->hide();
    offerFiles(files);
}

void Wizard::offerFiles(const std::vector<Path>& files) {
    if (m_step > Review || m_activity->isRunning())
        return;
    m_releasePage->offerFiles(files);
    goTo(Release);
}

QLayout* Wizard::stepList() {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (const QString& name : {tr("Release"), tr("Destination"), tr("Review"), tr("Install"), tr("Verify")}) {
        if (!m_steps.empty()) {
            QFrame* line = card();
            line->setFixedHeight(2);
            row->addWidget(line, 1);
        }
        const auto [badge, text] = m_steps.emplace_back(new Badge(Tone::Neutral, 1.45), new QLabel(name));
        row->addWidget(badge);
        row->addWidget(text);
    }
    return row;
}

void Wizard::goTo(Step step) {
    m_step = step;
    for (int index = 0; index < std::ssize(m_steps); ++index) {
        const auto [badge, text] = m_steps[static_cast<size_t>(index)];
        if (index < step)
            badge->setTone(Tone::Good);
        else
            badge->setTone(index == step ? Tone::Info : Tone::Neutral, toText(index + 1));
        text->setStyleSheet(index == step ? "font-weight: bold" : "");
    }
    const QString release = m_release ? m_release->title() : QString();
    m_title->setText(std::array{tr("Which cuDNN?"), tr("Where should it go?"), tr("Review the changes"),
                                phrase(tr("Installing %1"), release), phrase(tr("%1 is installed"), release)}
                         .at(step));
    m_pages->setCurrentIndex(step >= Install ? step - 1 : step);
    m_notice->hide();
    m_question->hide();
    refreshButtons();
    m_next->setFocus();
}

void Wizard::refreshButtons() {
    const bool idle = !m_activity->isRunning();
    const bool licensed = !m_proposal.needs(core::Consent::Kind::Licence) || m_licence->isAccepted() ||
                          m_releasePage->hasAcceptedLicence();
    m_pages->setEnabled(idle || m_step == Verify);
    m_cancel->setVisible(m_step <= Review && idle);
    m_back->setVisible(m_step == Destination || m_step == Review);
    m_back->setEnabled(idle);
    m_undo->setVisible(m_step == Verify && !m_proposal.isEmpty());
    m_undo->setEnabled(idle);
    const QString goAhead = m_proposal.isEmpty() ? tr("&Verify") : tr("&Install");
    m_next->setText(std::array{tr("&Next"), tr("&Next"), goAhead, goAhead, tr("&Done")}.at(m_step));
    m_next->setEnabled(idle && (m_step != Release || m_releasePage->isComplete()) && (m_step != Review || licensed));
}

void Wizard::advance() {
    m_notice->hide();
    if (m_step == Release)
        readRelease();
    else if (m_step == Destination)
        drawPlan();
    else if (m_step == Review)
        install();
    else
        Q_EMIT closed();
}

void Wizard::readRelease() {
    // Frees what the last choice staged.
    m_proposal = {};
    m_workflow.reset();
    m_release.reset();
    m_activity->start(tr("Reading"), m_releasePage->reader(), [this](const auto& release) {
        if (!release)
            return m_notice->present(release.error());
        if (const Expected<> offered = m_destinationPage->offer(*m_machine, **release); !offered)
            return m_notice->present(offered.error());
        m_release = *release;
        goTo(Destination);
    });
}

void Wizard::drawPlan() {
    const core::Destination destination = m_destinationPage->destination();
    core::ChangeOptions options{.scan = m_session.optionsFor(nullptr), .userOnly = destination.personal};
    options.scan.cuda = destination.toolkit.root;
    m_workflow = std::make_shared<core::InstallWorkflow>(options, core::InstallSource{.release = m_release});
    m_question->propose(m_workflow, [this](const core::Proposal& proposal) {
        m_proposal = proposal;
        showPlan();
    });
}

void Wizard::showPlan() {
    clear(m_review);
    if (m_proposal.isEmpty())
        m_review->addWidget(label(m_proposal.headline, Style::Heading));
    else
        m_review->addWidget(planView(m_proposal, [this] {
            m_proposal.plan.protect();
            showPlan();
        }));
    m_licence->setText(core::licenceOrAddress(m_release->licence));
    m_licence->setVisible(m_proposal.needs(core::Consent::Kind::Licence) && !m_releasePage->hasAcceptedLicence());
    if (m_step != Review)
        goTo(Review);
    refreshButtons();
}

void Wizard::install() {
    using Kind = core::Error::Kind;
    goTo(Install);
    const auto work = [workflow = m_workflow, proposal = m_proposal](const Monitor& monitor) {
        return workflow->carryOut(proposal, core::Prompt::Desktop, monitor);
    };
    m_activity->start(tr("Installing"), work, [this](const Expected<>& done) {
        if (done)
            return verify();
        goTo(done.error().kind == Kind::PartlyDone ? Verify : Review);
        if (done.error().kind != Kind::Outdated)
            return m_notice->present(done.error());
        m_notice->present(Tone::Warning, done.error().cause, tr("Nothing was changed. This is the current plan."));
        drawPlan();
    });
}

void Wizard::verify() {
    goTo(Verify);
    if (m_proposal.plan.editsStartupFiles())
        m_session.judgeNewTerminal();
    const core::GpuRequest request = m_run->liveRequest(core::GpuRequest::Kind::Quick, m_activity);
    const auto work = [workflow = m_workflow, proposal = m_proposal, request](const Monitor& monitor) {
        return workflow->verify(proposal, request, monitor);
    };
    m_activity->start(tr("Verifying"), work, [this](const Expected<core::Verification>& after) {
        after ? showOutcome(*after) : m_notice->present(after.error());
    });
}

void Wizard::showOutcome(const core::Verification& after) {
    m_run->present(after.run);
    m_steps.back().first->setTone(after.passed() ? toneOf(after.run) : Tone::Bad);
    if (!after.passed())
        m_title->setText(phrase(tr("%1 is in place, but does not work yet"), m_release->title()));
    for (const core::Finding& finding : after.checkup.findings) {
        if (!finding.isError())
            continue;
        auto* notice = new Notice("remaining");
        m_outcome->addWidget(notice);
        notice->present(Tone::Bad, finding.summary,
                        finding.isCurable() ? phrase(tr("Repair: %1"), finding.advice.text) : finding.advice);
    }
    m_next->setFocus();
}

} // namespace gui

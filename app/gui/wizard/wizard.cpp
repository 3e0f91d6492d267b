#include "app/gui/wizard/wizard.h"

#include "core/applying/applying.h"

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
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_notice, m_activity})
        page->addWidget(widget);
    page->addWidget(m_pages, 1);
    page->addLayout(buttons);

    connect(m_next, &QPushButton::clicked, this, &Wizard::advance);
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(static_cast<Step>(m_step - 1)); });
    connect(m_cancel, &QPushButton::clicked, this, &Wizard::closed);
    connect(m_undo, &QPushButton::clicked, this, &Wizard::undo);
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
        badge->setTone(index < step    ? Tone::Good
                       : index == step ? Tone::Info
                                       : Tone::Neutral,
                       index < step ? QString() : toText(index + 1));
        text->setStyleSheet(index == step ? "font-weight: bold" : "");
    }
    const QString release = m_release ? m_release->title() : QString();
    m_title->setText(std::array{tr("Which cuDNN?"), tr("Where should it go?"), tr("Review the changes"),
                                phrase(tr("Installing %1"), release), phrase(tr("%1 is installed"), release)}
                         .at(step));
    m_pages->setCurrentIndex(step >= Install ? step - 1 : step);
    m_notice->hide();
    refreshButtons();
    m_next->setFocus();
}

void Wizard::refreshButtons() {
    const bool idle = !m_activity->isRunning();
    const bool licensed =
        m_plan.licensed() == nullptr || m_licence->isAccepted() || m_releasePage->hasAcceptedLicence();
    m_pages->setEnabled(idle || m_step == Verify);
    m_cancel->setVisible(m_step <= Review && idle);
    m_back->setVisible(m_step == Destination || m_step == Review);
    m_back->setEnabled(idle);
    m_undo->setVisible(m_step == Verify && !m_plan.isEmpty());
    m_undo->setEnabled(idle);
    m_next->setText(m_step == Verify   ? tr("&Done")
                    : m_step < Review  ? tr("&Next")
                    : m_plan.isEmpty() ? tr("&Verify")
                                       : tr("&Install"));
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
    m_plan = {};
    m_release.reset(); // Frees what the last choice staged.
    m_activity->start(tr("Reading"), m_releasePage->reader(), [this](const Expected<core::Release>& release) {
        const Expected<> offered =
            release.and_then([this](const core::Release& read) { return m_destinationPage->offer(*m_machine, read); });
        if (!offered)
            return m_notice->present(offered.error());
        m_release = std::make_shared<const core::Release>(*release);
        goTo(Destination);
    });
}

void Wizard::drawPlan() {
    const auto work = [release = m_release, destination = m_destinationPage->destination(),
                       options = m_session.options()](const Monitor& monitor) -> Expected<core::Plan> {
        TRY(recoverInterrupted(core::Prompt::Desktop, destination.personal, monitor));
        // A download may have taken long, so the plan gets a look of its own.
        core::Plan plan = TRY(
            planInstall(TRY(core::scan({options.cuda, false, options.judgeNewTerminal, false})), release, destination));
        TRY(rehearse(plan));
        return plan;
    };
    m_activity->start(tr("Drawing up the plan"), work, [this](const Expected<core::Plan>& plan) {
        if (!plan)
            return m_notice->present(plan.error());
        m_plan = *plan;
        showPlan();
    });
}

void Wizard::showPlan() {
    clear(m_review);
    m_review->addWidget(
        label(m_plan.isEmpty()
                  ? phrase(tr("%1 is installed there already, so there is nothing to change."), m_release->title())
                  : tr("These steps are made together or not at all, and can be undone from History."),
              Style::Faint));
    if (!m_plan.isEmpty())
        m_review->addWidget(planView(m_plan, [this] {
            m_plan.protect();
            showPlan();
        }));
    m_licence->setText(core::licenceOrAddress(m_release->licence));
    m_licence->setVisible(m_plan.licensed() != nullptr && !m_releasePage->hasAcceptedLicence());
    goTo(Review);
}

void Wizard::install() {
    goTo(Install);
    m_activity->start(
        tr("Installing"),
        [plan = m_plan](const Monitor& monitor) { return carryOut(plan, core::Prompt::Desktop, monitor); },
        [this](const Expected<>& done) {
            if (done)
                return verify();
            goTo(done.error().kind == core::Error::Kind::PartlyDone ? Verify : Review);
            m_notice->present(done.error());
        });
}

void Wizard::verify() {
    goTo(Verify);
    if (m_plan.editsStartupFiles())
        m_session.judgeNewTerminal();
    const auto work = [plan = m_plan, release = m_release, destination = m_destinationPage->destination(),
                       request =
                           m_run->liveRequest(core::GpuRequest::Kind::Quick, m_activity)](const Monitor& monitor) {
        return verifyInstall(plan, *release, destination, request, monitor);
    };
    m_activity->start(tr("Verifying"), work, [this](const Expected<core::Aftercheck>& after) {
        after ? showOutcome(*after) : m_notice->present(after.error());
    });
}

void Wizard::showOutcome(const core::Aftercheck& after) {
    m_run->present(*after.run);
    m_steps.back().first->setTone(!after.passed()                                  ? Tone::Bad
                                  : after.run->outcome == core::GpuOutcome::Passed ? Tone::Good
                                                                                   : Tone::Warning);
    if (!after.passed())
        m_title->setText(phrase(tr("%1 is in place, but does not work yet"), m_release->title()));
    for (const core::Finding& finding : after.findings) {
        if (finding.severity != core::Severity::Error)
            continue;
        auto* notice = new Notice("remaining");
        m_outcome->addWidget(notice);
        notice->present(Tone::Bad, finding.summary,
                        finding.isCurable() ? phrase(tr("Repair: %1"), finding.advice.text) : finding.advice);
    }
    m_next->setFocus();
}

void Wizard::undo() {
    m_activity->start(
        tr("Undoing"),
        [id = m_plan.id()](const Monitor& monitor) { return undoById(id, core::Prompt::Desktop, monitor); },
        [this](const Expected<>& done) { done ? Q_EMIT closed() : m_notice->present(done.error()); });
}

} // namespace gui

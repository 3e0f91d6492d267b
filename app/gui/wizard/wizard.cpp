#include "app/gui/wizard/wizard.h"

#include "app/gui/tasks/recipes.h"
#include "app/gui/widgets/plan_view.h"

namespace gui {

using core::Monitor;
using Audience = DestinationPage::Audience;

Wizard::Wizard(Guide& guide, const InstallPreset& preset)
    : Task(guide), m_preset(preset), m_releasePage(new ReleasePage(guide, preset)),
      m_destinationPage(new DestinationPage(guide, preset)) {
    m_header->insertWidget(0, m_steps);
    m_content->addWidget(m_releasePage);
    m_content->addWidget(m_destinationPage);
    m_content->addLayout(m_stepContent);
    m_content->addWidget(m_run);
    m_buttons->addWidget(m_cancel);
    m_buttons->addWidget(m_undo);
    m_buttons->addStretch();
    m_buttons->addWidget(m_back);
    m_buttons->addWidget(m_next);

    connect(m_next, &QPushButton::clicked, this, &Wizard::advance);
    connect(m_back, &QPushButton::clicked, this, &Wizard::goBack);
    connect(m_cancel, &QPushButton::clicked, this, &Task::closed);
    connect(m_undo, &QPushButton::clicked, this, [this] { m_navigator.change(undoRecipe(m_proposal.plan.id())); });
    connect(m_releasePage, &ReleasePage::changed, this, &Wizard::refreshButtons);
    connect(m_destinationPage, &DestinationPage::changed, this, &Wizard::refreshButtons);
    goTo(Release);
}

bool Wizard::takeFiles(const std::vector<Path>& files) {
    if (m_step > Review || m_activity->isRunning())
        return false;
    m_release.reset(); // A file of the same name may have been fetched again.
    m_releasePage->chooseFiles(files);
    goTo(Release);
    return true;
}

InstallPreset Wizard::preset() const {
    InstallPreset preset = m_preset;
    preset.files = m_releasePage->choice().value_or(ReleaseChoice()).files;
    return preset;
}

void Wizard::goBack() {
    if (m_activity->isRunning())
        return;
    if (m_step == Review)
        showDestinations();
    else if (m_step == Destination)
        goTo(Release);
    else
        Q_EMIT closed();
}

void Wizard::goTo(Step step) {
    m_step = step;
    m_steps->setCurrent(step);
    const QString release = step >= Install ? m_workflow->title() : QString();
    m_title->setText(std::array{tr("Which cuDNN?"), tr("Who will use it?"), tr("Review the changes"),
                                phrase(tr("Installing %1"), release), phrase(tr("%1 is installed"), release)}
                         .at(step));
    m_releasePage->setVisible(step == Release);
    m_destinationPage->setVisible(step == Destination);
    m_run->setVisible(step == Verify);
    clear(m_stepContent);
    hideLicence();
    m_notice->hide();
    scrollToTop();
    refreshButtons();
    m_next->setFocus();
}

void Wizard::refreshButtons() {
    const bool isIdle = !m_activity->isRunning();
    if (m_step == Release)
        m_releasePage->isDownloadChosen() ? showLicence(m_releasePage->licence()) : hideLicence();
    m_releasePage->setEnabled(isIdle);
    m_destinationPage->setEnabled(isIdle);
    m_cancel->setVisible(m_step <= Review);
    m_cancel->setEnabled(isIdle);
    m_back->setVisible(m_step == Destination || m_step == Review);
    m_back->setEnabled(isIdle);
    m_undo->setVisible(m_step == Verify && !m_proposal.isEmpty() && m_releasePage->keepsBackups());
    m_undo->setEnabled(isIdle);

    const QString goAhead = m_proposal.isEmpty() ? tr("&Verify") : tr("&Install");
    m_next->setText(std::array{tr("&Next"), tr("&Next"), goAhead, goAhead, tr("&Done")}.at(m_step));
    const std::array isComplete{m_releasePage->choice() && (!m_releasePage->isDownloadChosen() || isLicenceAccepted()),
                                m_destinationPage->isComplete(),
                                !m_proposal.needs(core::Consent::Kind::Licence) || isLicenceAccepted(), false, true};
    m_next->setEnabled(isIdle && isComplete.at(m_step));
}

Retry Wizard::retry() {
    const auto planFor = [this](Audience audience) {
        return [this, audience] {
            m_destinationPage->choose(audience);
            showDestinations();
            if (audience != Audience::Folder)
                advance();
        };
    };
    Retry ways{.unchanged = [this] {
        if (m_step == Review)
            showDestinations();
        m_step == Verify ? verify() : advance();
    }};
    ways.unprotected = [this] {
        m_notice->hide();
        drawPlan(false);
    };
    if (m_step == Release) {
        ways.unchanged = {}; // Next does that.
        return ways;
    }
    if (m_step == Verify)
        return ways;
    ways.personally = planFor(Audience::JustMe);
    ways.personalTitle = tr("Install just for me");
    ways.asAdministrator = planFor(Audience::Everyone);
    ways.intoFolder = planFor(Audience::Folder);
    ways.sudoCommand = sudoCommand();
    return ways;
}

QString Wizard::sudoCommand() const {
    std::vector<std::string> words{"install"};
    core::append(words, m_choice->files);
    if (m_choice->offer)
        words.push_back(m_choice->offer->version.toString().toStdString());
    if (!m_choice->sha256.empty())
        words.insert(words.end(), {"--sha256", m_choice->sha256});
    core::ChangeOptions options = m_destinationPage->optionsFor(Audience::Everyone);
    options.withStatic = m_choice->withStatic;
    options.keepsBackups = m_releasePage->keepsBackups();
    return core::sudoCommand(words, options);
}

void Wizard::advance() {
    m_notice->hide();
    if (m_step == Release) {
        const ReleaseChoice choice = *m_releasePage->choice();
        if (!m_choice || !choice.isSameAs(*m_choice)) {
            // Frees what the last choice staged.
            m_proposal = {};
            m_workflow.reset();
            m_release.reset();
        }
        m_choice = choice;
        // Nothing is downloaded before it is known where it can go.
        choice.offer ? showDestinations() : withRelease([this] { showDestinations(); });
    } else if (m_step == Destination) {
        keepsEnvironmentsCudnn() ? drawPlan() : withRelease([this] { drawPlan(); });
    } else if (m_step == Review) {
        install();
    } else {
        Q_EMIT closed();
    }
}

bool Wizard::keepsEnvironmentsCudnn() const {
    const bool isForEnvironment = m_destinationPage->audience() == Audience::OneEnvironment;
    return isForEnvironment && m_destinationPage->options().withCompiler && m_choice->files.empty();
}

void Wizard::withRelease(const std::function<void()>& goOn) {
    if (m_release)
        return goOn();
    const auto work = [choice = *m_choice](const Monitor& monitor) { return choice.obtain(monitor); };
    m_activity->start(tr("Reading"), work, [this, goOn](const Expected<core::SharedRelease>& release) {
        if (release) {
            m_release = *release;
            return goOn();
        }
        core::Error error = release.error();
        Retry ways = retry();
        if (m_choice->offer) {
            // That page watches for the file which the user may now fetch.
            goTo(Release);
        } else if (error.kind != core::Error::Kind::Cancelled) {
            error.nextStep.actions.emplace_back(core::action::ChooseArchive{});
            ways.withArchive = [this](const Path& file) { takeFiles({file}); };
        }
        ways.unchanged = [this] {
            if (m_next->isEnabled())
                advance();
        };
        report(error, ways);
    });
}

void Wizard::showDestinations() {
    const std::optional<core::Offer>& offer = m_choice->offer;
    m_destinationPage->offer(m_release ? *m_release
                                       : core::Release{.version = offer->version, .cudaMajor = offer->cuda.major()});
    goTo(Destination);
    showRootAdvice();
}

void Wizard::showRootAdvice() {
    if (!m_destinationPage->everyoneTakesRoot() || !isOutOfReach(m_session.rootAccess()))
        return;
    NextStep step = m_guide.copySudoStep({});
    step.take = [this] { m_guide.copySudoStep(sudoCommand()).take(); }; // For the toolkit that is chosen by then.
    addRootNotice(m_stepContent, {step});
}

void Wizard::drawPlan(bool protects) {
    core::ChangeOptions options = m_destinationPage->options();
    options.protects = protects;
    options.withStatic = m_choice->withStatic;
    options.keepsBackups = m_releasePage->keepsBackups();
    m_workflow = std::make_shared<core::InstallWorkflow>(
        options, core::InstallSource{.files = m_choice->files,
                                     .release = keepsEnvironmentsCudnn() ? nullptr : m_release,
                                     .downloadsFolder = downloadsFolder()});
    propose(m_workflow, [this](const core::Proposal& proposal) {
        m_proposal = proposal;
        if (const QString warning = m_choice->offer ? hashWarning(*m_choice->offer) : QString(); !warning.isEmpty())
            m_proposal.consents.push_back({core::Consent::Kind::OddHash, warning});
        if (m_step != Review)
            goTo(Review);
        showPlan();
    });
}

void Wizard::showPlan() {
    clear(m_stepContent);
    m_stepContent->addWidget(planView(m_proposal));
    if (m_proposal.needs(core::Consent::Kind::Licence))
        showLicence(m_proposedLicence);
    refreshButtons();
}

void Wizard::install() {
    using Kind = core::Error::Kind;
    goTo(Install);
    m_stepContent->addWidget(label(m_proposal.headline));
    const auto work = [workflow = m_workflow, proposal = m_proposal](const Monitor& monitor) {
        return workflow->carryOut(proposal, core::Prompt::Desktop, monitor);
    };
    m_activity->startChange(tr("Installing"), work, [this](const Expected<>& done) {
        if (done || done.error().kind == Kind::PartlyDone)
            m_session.noteChange(m_proposal.plan);
        if (done)
            return verify();
        if (done.error().kind == Kind::PartlyDone) {
            goTo(Verify);
            m_title->setText(tr("Only partly done"));
            return report(done.error(), {.unchanged = m_guide.repairStep({}).take});
        }
        goTo(Review);
        showPlan();
        if (done.error().kind != Kind::Outdated)
            return report(done.error(), retry());
        tell(Tone::Warning, done.error().cause, tr("Nothing was changed. This is the current plan."));
        drawPlan();
    });
}

void Wizard::verify() {
    goTo(Verify);
    const core::GpuRequest request = m_run->liveRequest(core::GpuRequest::Kind::Quick, m_activity);
    const auto work = [workflow = m_workflow, proposal = m_proposal, request](const Monitor& monitor) {
        return workflow->verify(proposal, request, monitor);
    };
    m_activity->start(tr("Verifying"), work, [this](const Expected<core::Verification>& after) {
        after ? showOutcome(*after) : report(after.error(), retry());
    });
}

void Wizard::showOutcome(const core::Verification& after) {
    m_run->present(after.run);
    m_steps->setOutcome(after.passed() ? toneOf(after.run) : Tone::Bad);
    if (after.passed()) {
        const core::Advice next = m_workflow->nextStep(m_proposal, after.run);
        addNotice(m_stepContent, "whatNext", Tone::Good, tr("What to do next"), next,
                  after.run.outcome == core::GpuOutcome::Passed ? m_guide.stepsFor(next) : copyStepsFor(next));
    } else {
        m_title->setText(phrase(tr("%1 is in place, but does not work yet"), m_workflow->title()));
    }
    if (const core::Program* program = after.checkup.machine->focus())
        Session::remember(*program);
    core::ScanOptions subject = m_destinationPage->options().scan;
    // No other page speaks for a folder of the user's naming.
    if (std::exchange(subject.prefix, {}).empty())
        m_session.noteRun(after.run, false, after.checkup.machine->selectedRoot);
    subject.judgeNewTerminal = m_session.options().judgeNewTerminal;
    addAftermath(m_stepContent, m_proposal.plan, after.checkup.findings, subject);
    m_next->setFocus();
}

} // namespace gui

#include "app/gui/tasks/change_page.h"

#include "app/gui/tasks/recipes.h"
#include "app/gui/widgets/plan_view.h"
#include "core/workflows/history.h"

namespace gui {

using namespace core;

constexpr const char* doneName = "finishTask";

ChangePage::ChangePage(Guide& guide, ChangeRecipe recipe)
    : Task(guide), m_recipe(std::move(recipe)), m_hasChosenRights(m_recipe.options.userOnly) {
    m_title->setText(tr("Review the changes"));
    m_buttons->addWidget(m_cancel);
    m_buttons->addWidget(m_undo);
    m_buttons->addStretch();
    m_buttons->addWidget(m_main);
    connect(m_cancel, &QPushButton::clicked, this, &Task::closed);
    connect(m_undo, &QPushButton::clicked, this, [this] { m_navigator.change(undoRecipe(m_proposal->plan.id())); });
    connect(m_main, &QPushButton::clicked, this, [this] { std::function(m_mainStep.take)(); });
}

void ChangePage::start() {
    m_proposal.reset();
    clear(m_content);
    hideLicence();
    setMainStep({});
    prepare();
    const auto make = [recipe = m_recipe](const Monitor&) -> Expected<SharedWorkflow> {
        return recipe.makeWorkflow(recipe.options);
    };
    m_activity->start(tr("Drawing up the plan"), make, [this](const Expected<SharedWorkflow>& workflow) {
        if (!workflow)
            return report(workflow.error(), retry());
        m_workflow = *workflow;
        propose(m_workflow, [this](const Proposal& proposal) { take(proposal); });
    });
}

void ChangePage::startWithRights(bool isPersonal) {
    m_hasChosenRights = true;
    m_recipe.options.userOnly = isPersonal;
    m_notice->hide();
    start();
}

void ChangePage::take(const Proposal& proposal) {
    m_proposal = proposal;
    const bool mustDoWithoutRoot = needsRoot() && isOutOfReach(m_session.rootAccess());
    if (mustDoWithoutRoot && !m_hasChosenRights && !m_recipe.personalVerb.isEmpty())
        return startWithRights(true);
    showProposal();
}

QString ChangePage::sudoCommand() const {
    ChangeOptions options = m_recipe.options;
    if (options.scan.trace) // The command itself may be a day's work.
        options.scan = m_session.optionsFor(m_session.machine()->focus());
    return m_recipe.words.empty() ? QString() : core::sudoCommand(m_recipe.words, options);
}

Retry ChangePage::retry() {
    Retry ways{.unchanged = [this] { startWithRights(m_recipe.options.userOnly); },
               .asAdministrator = [this] { startWithRights(false); },
               .personalTitle = m_recipe.personalVerb,
               .sudoCommand = sudoCommand()};
    ways.unprotected = [this] {
        m_recipe.options.protects = false;
        startWithRights(m_recipe.options.userOnly);
    };
    if (!m_recipe.personalVerb.isEmpty() && !m_recipe.options.userOnly)
        ways.personally = [this] { startWithRights(true); };
    return ways;
}

void ChangePage::addPlan() {
    m_content->addWidget(planView(*m_proposal));
    const bool isPersonal = m_recipe.options.userOnly;
    if (!isOutOfReach(m_session.rootAccess()) || (!isPersonal && !needsRoot()))
        return;
    NextSteps steps{m_guide.copySudoStep(sudoCommand())};
    const Retry ways = retry();
    if (isPersonal)
        steps.push_back({tr("Try as administrator"), "asAdministrator", ways.asAdministrator});
    else if (ways.personally)
        steps.push_back({ways.personalTitle, "actPersonally", ways.personally});
    addRootNotice(m_content, steps);
}

void ChangePage::showProposal() {
    clear(m_content);
    addPlan();
    if (m_proposal->isEmpty())
        return setMainStep(doneStep());
    const bool needsLicence = m_proposal->needs(Consent::Kind::Licence);
    if (needsLicence)
        showLicence(m_proposedLicence);
    QString verb = m_recipe.options.userOnly ? m_recipe.personalVerb : m_recipe.verb;
    if (m_proposal->needs(Consent::Kind::Replacement))
        verb = tr("&Replace the framework");
    if (m_proposal->needs(Consent::Kind::SystemPackages))
        verb = tr("Change the &system's packages");
    setMainStep({verb, "applyChange", [this] { apply(); }}, needsLicence);
}

NextStep ChangePage::doneStep() {
    return {tr("&Done"), doneName, [this] { Q_EMIT closed(); }};
}

void ChangePage::setMainStep(const NextStep& step, bool needsLicence) {
    m_mainStep = step;
    m_mainNeedsLicence = needsLicence;
    m_main->setText(step.title);
    m_main->setObjectName(step.name);
    refreshButtons();
    m_main->setFocus();
}

void ChangePage::refreshButtons() {
    const bool isIdle = !m_activity->isRunning();
    const bool canBeUndone = m_isApplied && m_canBeUndone && m_main->objectName() != "undoChange";
    m_cancel->setVisible(m_main->objectName() != doneName);
    m_cancel->setText(m_isApplied ? tr("Close") : tr("Cancel"));
    m_cancel->setObjectName(m_isApplied ? doneName : "closeTask");
    m_cancel->setEnabled(isIdle);
    m_undo->setVisible(canBeUndone);
    putMessagesOnTop(!m_proposal);
    m_main->setVisible(!m_mainStep.title.isEmpty());
    m_main->setEnabled(isIdle && (!m_mainNeedsLicence || isLicenceAccepted()));
    for (int index = 0; index < m_content->count(); ++index)
        m_content->itemAt(index)->widget()->setEnabled(isIdle || m_isApplied);
}

void ChangePage::apply() {
    /// The change has been made, whatever became of the check after it.
    struct Applied {
        std::optional<Expected<Checkup>> check;
        std::optional<Error> failure; ///< Where it was made only in part.
    };
    m_notice->hide();
    m_log->restart();
    const QString reviewTitle = m_title->text();
    m_title->setText(m_recipe.activity);
    clear(m_content);
    hideLicence();
    m_content->addWidget(label(m_proposal->headline));
    const auto work = [recipe = m_recipe, workflow = m_workflow,
                       proposal = *m_proposal](const Monitor& monitor) -> Expected<Applied> {
        const Expected<> done = workflow->carryOut(proposal, Prompt::Desktop, monitor);
        // What apt or dnf has left half done may make a restart unsafe, so the machine is checked all the same.
        if (!done && done.error().kind == Error::Kind::PartlyDone && proposal.systemRun() != nullptr &&
            recipe.checkAgain)
            return Applied{recipe.checkAgain(*workflow, proposal), done.error()};
        TRY(done);
        if (!recipe.checkAgain)
            return Applied{};
        monitor.report({tr("Checking again")});
        return Applied{recipe.checkAgain(*workflow, proposal)};
    };
    m_activity->startChange(m_recipe.activity, work, [this, reviewTitle](const Expected<Applied>& applied) {
        m_title->setText(reviewTitle);
        if (!applied && applied.error().kind == Error::Kind::Outdated) {
            tell(Tone::Warning, applied.error().cause, tr("Nothing was changed. This is the current plan."));
            return start();
        }
        if (!applied && applied.error().kind != Error::Kind::PartlyDone) {
            showProposal();
            return report(applied.error(), retry());
        }

        m_isApplied = true;
        m_canBeUndone = m_proposal->kind == Proposal::Kind::Plan &&
                        (m_proposal->systemRun() == nullptr ||
                         changeWithId(m_proposal->plan.id()).value_or(Change()).canBeUndone());
        m_session.noteChange(m_proposal->plan);
        clear(m_content);
        setMainStep(doneStep());
        const Retry byRepairing{.unchanged = m_guide.repairStep({}).take};
        if (!applied) {
            m_title->setText(tr("Only partly done"));
            return report(applied.error(), byRepairing);
        }
        const bool isChecked = applied->check && *applied->check;
        showOutcome(isChecked ? std::optional(**applied->check) : std::nullopt);
        if (applied->failure)
            report(*applied->failure);
        else if (applied->check && !isChecked)
            report(applied->check->error(), byRepairing);
    });
}

void ChangePage::showOutcome(const std::optional<Checkup>& after) {
    m_log->hide();
    m_title->setText(after ? m_recipe.success : tr("Done"));
    const Verdict verdict = after ? verdictOf(*after) : Verdict{Tone::Good, m_recipe.success};
    m_outcome = addNotice(m_content, "outcome", verdict.tone, verdict.sentence);
    if (after && after->isConfirmed)
        m_outcome->addLine(Text::tr("That was confirmed by importing it, and seeing which files it loaded."));
    if (after && after->machine->trace)
        m_outcome->addLine(Text::tr("The command was not run again, so it may yet ask for more."));
    if (m_proposal->plan.editsStartupFiles() && verdict.tone != Tone::Bad)
        m_outcome->addLine(Text::tr(
            "Open a new terminal, and start your program there. Those that are open now keep their old settings."));
    addAftermath(m_content, m_proposal->plan, after ? after->findings : Findings());
}

} // namespace gui

#include "app/gui/tasks/framework_page.h"

#include "app/gui/journey.h"

namespace gui {

using namespace core;

namespace {

ChangeRecipe frameworkRecipe() {
    return {.verb = FrameworkPage::tr("&Install"),
            .activity = FrameworkPage::tr("Installing"),
            .success = FrameworkPage::tr("Installed"),
            .checkAgain = [](const Workflow& workflow, const Proposal& applied) {
                return dynamic_cast<const FrameworkWorkflow&>(workflow).checkAgain(applied);
            }};
}

} // namespace

FrameworkPage::FrameworkPage(Guide& guide, const std::string& module) : ChangePage(guide, frameworkRecipe()) {
    m_title->setText(tr("Install a framework"));
    m_header->addWidget(m_choices);
    m_invitation->addLine(tr("It goes into the project's environment. A folder that has none gets a new .venv."));
    m_invitation->addLine(tr("You will see every change before it is made, and can undo it."));
    m_header->addWidget(m_invitation);
    if (const Program* focus = m_session.machine()->focus(); focus != nullptr && focus->isPython())
        m_chosenFolder = focus->prefix;
    m_framework->setCurrentIndex(std::max(0, m_framework->findData(toText(module))));
    connect(m_framework, &QComboBox::activated, this, &FrameworkPage::offerPlan);
    connect(m_folderButton, &QPushButton::clicked, this, &FrameworkPage::chooseFolder);
    offerPlan();
    if (!module.empty())
        start();
}

Path FrameworkPage::folder() const {
    const QString name =
        m_framework->currentText().toLower().replace(' ', '-') + "-project"; // ~/jax may be a clone of JAX.
    return m_chosenFolder.empty() ? m_session.machine()->caller.home / name.toStdString() : m_chosenFolder;
}

QWidget* FrameworkPage::choices() {
    m_framework->setObjectName("framework");
    for (const Framework& framework : frameworks())
        m_framework->addItem(framework.title, toText(framework.module));
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    row->addWidget(caption(tr("&Framework"), m_framework));
    row->addWidget(m_framework);
    row->addSpacing(gap());
    row->addWidget(caption(tr("&Project"), m_folderButton));
    row->addWidget(m_folderButton);
    row->addStretch();
    return choices;
}

void FrameworkPage::chooseFolder() {
    const Path chosen = askForFolder(this, tr("Choose a project or an environment"), m_chosenFolder);
    if (chosen.empty())
        return;
    m_chosenFolder = chosen;
    offerPlan();
}

void FrameworkPage::offerPlan() {
    m_activity->abandon();
    m_proposal.reset();
    m_notice->hide();
    hideLicence();
    clear(m_content);
    const QString name = toText(m_session.machine()->caller.shortened(folder()));
    m_folderButton->setText(literal(fontMetrics().elidedText(name, Qt::ElideLeft, fontMetrics().height() * 14)));
    setMainStep({tr("&Show the plan"), "planFramework", [this] { start(); }});
}

void FrameworkPage::prepare() {
    m_notice->hide();
    m_recipe.options = m_session.changeOptions(m_session.optionsFor(nullptr));
    const FrameworkRequest request{.name = m_framework->currentData().toString().toStdString(), .folder = folder()};
    m_recipe.makeWorkflow = [request](const ChangeOptions& options) {
        return std::make_shared<FrameworkWorkflow>(options, request);
    };
}

void FrameworkPage::refreshButtons() {
    ChangePage::refreshButtons();
    m_choices->setEnabled(!isChanging());
    m_choices->setVisible(!isApplied());
    m_invitation->setVisible(!m_proposal);
}

void FrameworkPage::showOutcome(const std::optional<Checkup>& after) {
    const Program* environment = after ? after->machine->focus() : nullptr;
    if (environment != nullptr) {
        Session::remember(*environment);
        m_session.focusOn(environment);
    }
    ChangePage::showOutcome(after);
    if (environment == nullptr)
        return;
    const Advice next = dynamic_cast<const FrameworkWorkflow&>(*m_workflow).nextStep(*m_proposal);
    addNotice(m_content, "nextStep", Tone::Info, next.text, {{}, next.actions}, copyStepsFor(next));
    if (nextLeg(*after) == Leg::Benchmark)
        testOnGpu(*after);
}

void FrameworkPage::testOnGpu(const Checkup& after) {
    m_notice->hide();
    const auto work = [options = m_session.optionsFor(after.machine->focus())](const Monitor& monitor) {
        return verify(options, {.kind = GpuRequest::Kind::Basic}, monitor);
    };
    m_activity->start(tr("Testing it on the GPU"), work, [this, after](const Expected<GpuRun>& run) {
        const Retry again{.unchanged = [this, after] { testOnGpu(after); }};
        if (!run)
            return report(run.error(), again);
        m_session.noteRun(*run, false);
        // What was tried takes the place of the prediction.
        m_outcome->present(toneOf(*run), run->verdict(), prefaced(run->problem, run->nextStep),
                           m_guide.stepsFor(*run, again));
        for (const Confirmation& test : run->frameworks)
            if (test.convolvesRightly == true)
                m_outcome->addLine(phrase(Text::tr("A convolution in %1 matches the CPU's."), test.title));
        if (!run->hasFailed())
            setMainStep(stepFor(Leg::Benchmark, after, m_guide));
    });
}

} // namespace gui

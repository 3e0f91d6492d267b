#include "app/gui/tasks/framework_page.h"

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
    if (const Program* focus = m_session.machine()->focus(); focus != nullptr && focus->isPython())
        m_folder = focus->prefix;
    connect(m_framework, &QComboBox::activated, this, &FrameworkPage::offerPlan);
    connect(m_folderButton, &QPushButton::clicked, this, &FrameworkPage::chooseFolder);
    m_framework->setCurrentIndex(std::max(0, m_framework->findData(toText(module))));
    offerPlan();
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
    row->addWidget(caption(tr("&Project or environment"), m_folderButton));
    row->addWidget(m_folderButton);
    row->addStretch();
    return choices;
}

void FrameworkPage::chooseFolder() {
    const Path folder = askForFolder(this, tr("Choose a project or an environment"), m_folder);
    if (folder.empty())
        return;
    m_folder = folder;
    offerPlan();
}

void FrameworkPage::offerPlan() {
    m_proposal.reset();
    m_notice->hide();
    hideLicence();
    clear(m_content);
    const QString name = toText(m_session.machine()->caller.shortened(m_folder));
    m_folderButton->setText(m_folder.empty()
                                ? tr("Choose…")
                                : literal(fontMetrics().elidedText(name, Qt::ElideLeft, fontMetrics().height() * 14)));
    auto* invitation =
        new Card("invitation", Tone::Info, tr("You get the newest build that suits the GPU and the driver."));
    invitation->addLine(tr("It goes into the project's environment. A folder that has none gets a new .venv."));
    invitation->addLine(tr("You will see every change before it is made, and can undo it."));
    m_content->addWidget(invitation);
    if (m_folder.empty())
        setMainStep({tr("&Choose a folder…"), "chooseFirstFolder", [this] { chooseFolder(); }});
    else
        setMainStep({tr("&Show the plan"), "planFramework", [this] { start(); }});
}

void FrameworkPage::prepare() {
    m_notice->hide();
    m_recipe.options = m_session.changeOptions(m_session.optionsFor(nullptr));
    const FrameworkRequest request{.name = m_framework->currentData().toString().toStdString(), .folder = m_folder};
    m_recipe.makeWorkflow = [request](const ChangeOptions& options) {
        return std::make_shared<FrameworkWorkflow>(options, request);
    };
}

void FrameworkPage::refreshButtons() {
    ChangePage::refreshButtons();
    m_choices->setEnabled(!m_activity->isRunning());
    m_choices->setVisible(!isApplied());
}

void FrameworkPage::showOutcome(const std::optional<Checkup>& after) {
    const Program* environment = after ? after->machine->focus() : nullptr;
    if (environment != nullptr) {
        Session::remember(*environment);
        m_session.focusOn(environment);
    }
    ChangePage::showOutcome(after);
    if (environment == nullptr || hasErrors(after->findings))
        return;
    const Advice next = dynamic_cast<const FrameworkWorkflow&>(*m_workflow).nextStep(*m_proposal);
    NextSteps steps = copyStepsFor(next);
    if (!after->machine->driver.isAssumed())
        steps.push_back(
            {tr("Run benchmark"), "startTest", [this, place = environment->location()] { m_navigator.test(place); }});
    addNotice(m_content, "nextStep", Tone::Info, next.text, {{}, next.actions}, steps);
}

} // namespace gui

#include "app/gui/programs/programs_page.h"

#include "app/gui/programs/library_view.h"
#include "app/gui/programs/program_cards.h"
#include "app/gui/widgets/empty_state.h"

#include <QApplication>
#include <QClipboard>

namespace gui {

using namespace core;

ProgramsPage::ProgramsPage(Guide& guide) : Page(guide, tr("Programs")) {
    m_header->addWidget(m_box);
    auto* verdictRow = new QHBoxLayout;
    verdictRow->addWidget(verdictLine(m_session), 1);
    verdictRow->addWidget(m_dismiss);
    m_column->addLayout(verdictRow);
    m_column->addWidget(m_causes);
    m_column->addLayout(m_answer);
    m_column->addWidget(m_output);
    m_column->addLayout(m_list);
    addTools();

    connect(m_box, &QuestionBox::commandGiven, this, [this] { trace(m_box->text().trimmed()); });
    connect(m_box, &QuestionBox::placeGiven, this, [this](const Path& place) { m_navigator.open({place}); });
    connect(m_box, &QuestionBox::errorWithdrawn, m_causes, &CausesView::forget);
    connect(m_box, &QuestionBox::errorGiven, this, [this] {
        m_notice->hide();
        scrollToTop();
        m_causes->explainText(m_box->text());
    });
    connect(m_causes, &CausesView::failed, this, [this](const Error& error) { report(error); });
    connect(m_causes, &CausesView::changed, this, &ProgramsPage::refresh);
    connect(m_dismiss, &QPushButton::clicked, this, &ProgramsPage::dismissAnswer);
    connect(m_activity, &Activity::logged, m_output, &LogView::add);
    connect(m_activity, &Activity::runningChanged, this, &ProgramsPage::refresh);
    connect(&m_session, &Session::changed, this, &ProgramsPage::followFocus);
    connect(&m_session, &Session::changed, this, &ProgramsPage::refresh);
    refresh();
}

void ProgramsPage::addTools() {
    const auto chooseFile = [this] {
        const Path file = askForFile(this, tr("Choose a program, a script or a log"), m_box->folder());
        if (!file.empty())
            m_navigator.open({file});
    };
    addButtons(
        {buttonFor({tr("Choose a project…"), "chooseProject", [this] { chooseProject(); }}),
         buttonFor({tr("Choose a file…"), "chooseProgram", chooseFile}),
         buttonFor({tr("Install a framework…"), "installFramework", [this] { m_navigator.installFramework({}); }}),
         buttonFor({tr("Copy a bug report"), "copyReport", [this] { copyReport(); }})});
}

void ProgramsPage::examine(const Path& subject) {
    m_activity->abandon();
    m_notice->hide();
    m_output->restart();
    m_box->setText({});
    m_causes->forget();
    scrollToTop();
    ScanOptions options = m_session.optionsFor(nullptr);
    options.subject = subject;
    m_followed.clear();
    m_box->setFolder(isFolder(subject) ? subject : subject.parent_path());
    m_session.lookAt(options, [this](const Error& error) {
        NextSteps steps = m_guide.stepsFor(error.nextStep);
        steps.push_back({tr("Choose another…"), "chooseAnother", [this] { chooseProject(); }});
        m_notice->present(Tone::Bad, error.cause, error.nextStep, steps);
    });
    m_session.afterLook(this, [this, subject] {
        if (m_session.options().subject == subject && m_session.machine()->focus() != nullptr)
            Session::remember(*m_session.machine()->focus());
    });
}

void ProgramsPage::chooseProject() {
    if (const Path folder = askForFolder(this, tr("Choose a project or an environment"), m_box->folder());
        !folder.empty())
        examine(folder);
}

void ProgramsPage::copyReport() {
    m_session.afterLook(this, [this] {
        QApplication::clipboard()->setText(bugReport(*m_session.machine(), m_session.findings()));
        tell(Tone::Good, tr("The report is on the clipboard."),
             tr("User and host names were removed. Read it before you post it."));
    });
}

void ProgramsPage::explainFile(const Path& file) {
    m_notice->hide();
    m_box->setText({});
    scrollToTop();
    m_causes->explainFile(file);
}

void ProgramsPage::offerToTrace(const QString& command) {
    m_notice->hide();
    m_box->setText(command);
    m_box->setFocus();
}

void ProgramsPage::trace(const QString& line) {
    if (line.isEmpty()) {
        m_box->setFocus();
        return tell(Tone::Info, tr("Type a command first, or paste an error."));
    }
    m_notice->hide();
    m_output->restart();
    m_causes->forget();
    m_activity->setCancelTitle(tr("Stop"));
    const auto work = [line, folder = m_box->folder(), machine = m_session.machine()](const Monitor& monitor) {
        return traceTyped(line, folder, *machine, monitor);
    };
    m_activity->start(tr("Running it. You may stop it once it has loaded its libraries"), work,
                      [this, line](const Expected<Trace>& trace) {
                          const Retry again{.unchanged = [this, line] { this->trace(line); }};
                          if (!trace && m_session.options().trace)
                              m_session.focusOn(nullptr); // The last command's answer would pass for this one's.
                          if (!trace)
                              return report(trace.error(), again);
                          ScanOptions options = m_session.optionsFor(nullptr);
                          options.trace = std::make_shared<const Trace>(*trace);
                          m_session.lookAt(options, [this, again](const Error& error) { report(error, again); });
                      });
}

void ProgramsPage::verify(const Program& program) {
    m_notice->hide();
    m_box->setFocus(); // The button that had it is about to go.
    m_activity->setCancelTitle(tr("Cancel"));
    const auto work = [options = m_session.optionsFor(&program)](const Monitor& monitor) {
        return core::verify(options, {}, monitor);
    };
    m_activity->start(tr("Verifying"), work, [this, program](const Expected<GpuRun>& run) {
        const Retry again{.unchanged = [this, program] { verify(program); }};
        if (!run)
            return report(run.error(), again);
        m_session.noteRun(*run, false);
        m_notice->present(toneOf(*run), run->verdict(), prefaced(run->problem, run->nextStep),
                          m_guide.stepsFor(*run, again));
    });
}

void ProgramsPage::takeOffList(const Path& location) {
    std::vector<Path> added = addedPrograms(currentCaller());
    std::erase(added, location);
    if (const Expected<> kept = keepAddedPrograms(currentCaller(), added); !kept)
        report(kept.error());
    m_session.focusOn(nullptr);
}

void ProgramsPage::dismissAnswer() {
    m_notice->hide();
    m_box->setText({});
    m_causes->forget();
    m_output->restart();
    m_box->setFocus();
    m_session.focusOn(nullptr);
}

void ProgramsPage::followFocus() {
    const Program* focus = m_session.isCurrent() ? m_session.machine()->focus() : nullptr;
    const ScanOptions& options = m_session.options();
    const bool isOfEnvironment = focus != nullptr && (options.python || options.subject == focus->prefix);
    if (!isOfEnvironment || std::exchange(m_followed, focus->prefix) == focus->prefix)
        return;
    m_box->setFolder(projectFolderOf(*focus));
}

void ProgramsPage::refresh() {
    const bool isIdle = !m_activity->isRunning();
    const bool hasSubject = m_session.isCurrent() && m_session.machine()->hasSubject();
    m_box->setCanAsk(isIdle && m_session.machine());
    m_dismiss->setVisible(isIdle && (hasSubject || m_causes->hasError()));
    clear(m_answer);
    clear(m_list);
    if (!m_session.isCurrent())
        return;
    if (isIdle && hasSubject && !m_causes->hasError())
        addAnswer();
    addList();
}

void ProgramsPage::addAnswer() {
    const Machine& machine = *m_session.machine();
    const auto addFindings = [this](bool errors) {
        for (const Finding& finding : m_session.findings())
            if (finding.isError() == errors)
                m_answer->addWidget(findingCard(finding, finding.isCurable()
                                                             ? NextSteps{m_guide.repairStep(Text::tr("Repair…"))}
                                                             : m_guide.stepsFor(finding)));
    };
    addFindings(true);
    if (machine.trace && machine.trace->ending == Trace::Ending::Failed && !hasErrors(m_session.findings()) &&
        !m_output->isHidden())
        addNotice(m_answer, "failedOtherwise", Tone::Info, tr("What it printed may name the cause."), {},
                  {{tr("Explain it"), "explainOutput", [this] { m_causes->explainText(m_output->toPlainText()); }}});
    for (const Program& program : machine.programs)
        for (const Need& need : program.needs)
            if (program.isInFocus() && !need.isBystander && !need.isForCpu())
                m_answer->addWidget(libraryView(need, program, m_guide));
    addFindings(false);
}

void ProgramsPage::addList() {
    const Machine& machine = *m_session.machine();
    std::vector<ProgramRow> rows = programRows(machine);
    std::erase_if(rows, [](const ProgramRow& row) { return row.program->isTraced; });
    const bool isBelowAnswer = machine.hasSubject() || m_causes->hasError();
    if (rows.empty() && !isBelowAnswer)
        m_list->addWidget(emptyState("programs", tr("No environment with PyTorch, JAX or another framework was found."),
                                     tr("If yours is in an unusual place, choose its project. Nothing in it is run."),
                                     {tr("Set one up…"), "setUp", [this] { m_navigator.setUp(); }}));
    if (!rows.empty()) {
        m_list->addWidget(label(tr("Found on this machine"), Style::Heading));
        m_list->addWidget(
            label(tr("Each answer is a prediction, made without running anything, until a test has confirmed it."),
                  Style::Faint));
    }
    for (const ProgramRow& row : rows) {
        Card* card = programCard(row, m_session);
        card->addSteps(stepsFor(row));
        card->setEnabled(!m_activity->isRunning());
        m_list->addWidget(card);
    }
    for (const Finding& finding : m_session.findings())
        if (finding.code() == "kernel-broken" && !machine.hasSubject())
            m_list->addWidget(findingCard(finding, m_guide.stepsFor(finding)));
}

NextSteps ProgramsPage::stepsFor(const ProgramRow& row) {
    const Program& program = *row.program;
    NextSteps steps;
    if (row.fault != nullptr)
        steps = m_guide.stepsFor(adviseWorkflow(program.repair()));
    else if (row.need != nullptr && !row.need->isForCpu())
        steps.push_back({tr("Test it"), "verifyProgram", [this, program] { verify(program); }});
    if (!program.isInFocus())
        steps.push_back(
            {tr("Show its libraries"), "examineProgram", [this, location = program.location()] { examine(location); }});
    if (program.isAdded)
        steps.push_back({tr("Take off this list"), "removeProgram",
                         [this, location = program.location()] { takeOffList(location); }});
    return steps;
}

} // namespace gui

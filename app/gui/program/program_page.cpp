#include "app/gui/program/program_page.h"

#include "app/gui/program/library_view.h"
#include "core/workflows/typed_command.h"

namespace gui {

using namespace core;

ProgramPage::ProgramPage(Guide& guide) : Page(guide, tr("My program fails")) {
    m_header->addLayout(commandRow());
    m_column->addWidget(m_verdict);
    m_column->addLayout(m_answer);
    m_column->addWidget(m_output);
    m_activity->setCancelTitle(tr("Stop"));
    const auto chooseFile = [this] {
        if (const Path file = askForFile(this, tr("Choose a program, a script or a log"), m_folder); !file.empty())
            m_navigator.open({file});
    };
    addButtons({buttonFor({tr("Choose a project or an environment…"), "chooseProject", [this] { chooseProject(); }}),
                buttonFor({tr("Choose a program or a log…"), "chooseProgram", chooseFile})});
    setFolder(currentCaller().home);
    connect(m_activity, &Activity::logged, m_output, &LogView::add);
    connect(m_activity, &Activity::runningChanged, this, &ProgramPage::refresh);
    connect(&m_session, &Session::changed, this, &ProgramPage::refresh);
    refresh();
}

QLayout* ProgramPage::commandRow() {
    m_command->setObjectName("command");
    m_command->setPlaceholderText(tr("The command that fails, such as python train.py"));
    m_command->setAccessibleName(m_command->placeholderText());
    connect(m_command, &QLineEdit::returnPressed, m_run, &QPushButton::click);
    connect(m_run, &QPushButton::clicked, this, &ProgramPage::trace);
    connect(m_folderButton, &QPushButton::clicked, this, [this] {
        if (const Path folder = askForFolder(this, tr("Choose the folder to run it in"), m_folder); !folder.empty())
            setFolder(folder);
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(gap());
    row->addWidget(m_command, 1);
    row->addWidget(m_folderButton);
    row->addWidget(m_run);
    return row;
}

void ProgramPage::setFolder(const Path& folder) {
    m_folder = folder;
    const QString name = toText(currentCaller().shortened(folder).lexically_normal());
    //: %1 is the folder in which a command is run.
    m_folderButton->setText(
        literal(phrase(tr("in %1"), fontMetrics().elidedText(name, Qt::ElideLeft, fontMetrics().height() * 7))));
    m_folderButton->setAccessibleDescription(toText(folder));
}

void ProgramPage::examine(const Path& subject) {
    m_activity->abandon();
    m_notice->hide();
    m_output->restart();
    ScanOptions options = m_session.optionsFor(nullptr);
    options.subject = subject;
    setFolder(isFolder(subject) ? subject : subject.parent_path());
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

void ProgramPage::chooseProject() {
    if (const Path folder = askForFolder(this, tr("Choose a project or an environment"), m_folder); !folder.empty())
        examine(folder);
}

void ProgramPage::offerToTrace(const QString& command) {
    m_notice->hide();
    m_command->setText(command);
    m_command->setFocus();
}

void ProgramPage::trace() {
    const QString line = m_command->text().trimmed();
    if (line.isEmpty()) {
        m_command->setFocus();
        return tell(Tone::Info, tr("Type the command first, as you would in a terminal."));
    }
    m_notice->hide();
    m_output->restart();
    const auto work = [line, folder = m_folder, machine = m_session.machine()](const Monitor& monitor) {
        return traceTyped(line, folder, *machine, monitor);
    };
    m_activity->start(tr("Running it. You may stop it once it has loaded its libraries"), work,
                      [this](const Expected<Trace>& trace) {
                          const Retry again{.unchanged = [this] { this->trace(); }};
                          if (!trace && m_session.options().trace)
                              m_session.focusOn(nullptr); // The last command's answer would pass for this one's.
                          if (!trace)
                              return report(trace.error(), again);
                          ScanOptions options = m_session.optionsFor(nullptr);
                          options.trace = std::make_shared<const Trace>(*trace);
                          m_session.lookAt(options, [this, again](const Error& error) { report(error, again); });
                      });
}

void ProgramPage::refresh() {
    const bool isRunning = m_activity->isRunning();
    const bool hasAnswer = !isRunning && m_session.isCurrent() && m_session.machine()->hasSubject();
    m_run->setEnabled(!isRunning && m_session.machine());
    m_verdict->setVisible(hasAnswer || !m_session.isCurrent());
    clear(m_answer);
    if (isRunning || !m_session.isCurrent())
        return;
    if (!hasAnswer) {
        auto* invitation =
            new Card("invitation", Tone::Info,
                     tr("Drop a project's folder, an environment, a notebook, a program or a log on this window."));
        invitation->addLine(tr(
            "You will see which libraries it gets, where each comes from, and what is missing. Nothing in it is run."));
        invitation->addLine(
            tr("Or type its command above. That runs it once, as a terminal would, and watches what it really loads."));
        m_answer->addWidget(invitation);
        return;
    }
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
                  {{tr("Explain it"), "explainOutput", [this] { m_navigator.explain(m_output->toPlainText()); }}});
    for (const Program& program : machine.programs)
        if (program.isInFocus())
            addProgram(program);
    addFindings(false);
}

void ProgramPage::addProgram(const Program& program) {
    for (const Need& need : program.needs)
        if (!need.isBystander && !need.isForCpu())
            m_answer->addWidget(libraryView(need, program, m_guide));
}

} // namespace gui

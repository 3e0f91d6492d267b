#include "app/gui/environments_page.h"

namespace gui {

using namespace core;

namespace {

Tone toneOfOutlook(ProgramRow::Outlook outlook) {
    return std::array{Tone::Neutral, Tone::Good, Tone::Warning, Tone::Bad, Tone::Neutral, Tone::Neutral}.at(
        static_cast<size_t>(outlook));
}

} // namespace

EnvironmentsPage::EnvironmentsPage(Guide& guide) : Page(guide, tr("Environments")) {
    m_header->addWidget(verdictLine(m_session));
    addButtons(
        {buttonFor({tr("Install a framework…"), "installFramework", [this] { m_navigator.installFramework(); }}),
         buttonFor({tr("Add an environment…"), "addEnvironment",
                    [this] { add(askForFolder(this, tr("Choose a Python environment"))); }}),
         buttonFor({tr("Add a program…"), "addProgram", [this] { add(askForFile(this, tr("Choose a program"))); }})});
    connect(&m_session, &Session::changed, this, &EnvironmentsPage::refresh);
}

void EnvironmentsPage::add(const Path& chosen) {
    if (chosen.empty())
        return;
    m_notice->hide();
    const auto work = [chosen](const Monitor&) -> Expected<> {
        std::vector<Path> added = addedPrograms(currentCaller());
        appendOnce(added, TRY(programToRemember(chosen)));
        return keepAddedPrograms(currentCaller(), added);
    };
    m_activity->start(tr("Reading"), work,
                      [this](const Expected<>& done) { done ? m_session.reload() : report(done.error()); });
}

void EnvironmentsPage::remove(const Path& location) {
    std::vector<Path> added = addedPrograms(currentCaller());
    std::erase(added, location);
    if (const Expected<> kept = keepAddedPrograms(currentCaller(), added); !kept)
        report(kept.error());
    m_session.reload();
}

void EnvironmentsPage::refresh() {
    clear(m_column);
    if (!m_session.isCurrent())
        return;
    const std::vector<ProgramRow> rows = programRows(*m_session.machine());
    m_column->addWidget(label(
        rows.empty() ? tr("No Python environment with a framework that uses cuDNN was found. Add yours if it is in an "
                          "unusual place.")
                     : tr("Each answer is a prediction, made without running anything, until a test has confirmed it."),
        Style::Faint));
    for (const ProgramRow& row : rows)
        m_column->addWidget(cardOf(row));
}

QWidget* EnvironmentsPage::cardOf(const ProgramRow& row) {
    const Program& program = *row.program;
    const GpuRun* test = row.fault == nullptr ? m_session.latestRun(program.location()) : nullptr;
    QString verdict = row.verdict();
    if (test != nullptr && test->hasFailed())
        //: These three are said of an environment that was tested for real.
        verdict = tr("failed its test");
    else if (test != nullptr)
        verdict = test->outcome == GpuOutcome::Passed ? tr("works on the GPU") : tr("loads; the GPU was not tested");
    auto* card = new Card("environment", test != nullptr ? toneOf(*test) : toneOfOutlook(row.outlook),
                          phrase("%1 · %2", row.name, verdict));
    if (row.need != nullptr)
        card->addLine(row.needs);
    if (row.need != nullptr && row.need->inTerminal.copy() != nullptr && row.need->inTerminal.missingParts.empty())
        //: %1 is a release, and %2 a folder.
        card->addLine(phrase(tr("It gets %1 from %2."), row.gets, row.from), Style::Faint);

    NextSteps steps;
    if (row.fault != nullptr)
        steps = m_guide.stepsFor(adviseWorkflow(program.repair()));
    else if (row.need != nullptr && !row.need->isForCpu())
        steps.push_back({tr("Test it"), "verifyProgram", [this, program] { verify(program); }});
    steps.push_back({tr("Show its libraries"), "examineProgram",
                     [this, location = program.location()] { m_navigator.examine(location); }});
    if (program.isAdded)
        steps.push_back(
            {tr("Take off this list"), "removeProgram", [this, location = program.location()] { remove(location); }});
    card->addSteps(steps);
    return card;
}

void EnvironmentsPage::verify(const Program& program) {
    m_notice->hide();
    const auto work = [options = m_session.optionsFor(&program)](const Monitor& monitor) {
        return core::verify(options, {}, monitor);
    };
    m_activity->start(tr("Verifying"), work, [this, program](const Expected<GpuRun>& run) {
        const Retry again{.unchanged = [this, program] { verify(program); }};
        if (!run)
            return report(run.error(), again);
        m_session.noteRun(*run, false);
        const Advice advice = prefaced(run->problem, run->nextStep);
        m_notice->present(toneOf(*run), run->verdict(), advice,
                          run->hasFailed() ? m_guide.stepsFor(Error{run->problem, run->nextStep}, again)
                                           : m_guide.stepsFor(advice));
    });
}

} // namespace gui

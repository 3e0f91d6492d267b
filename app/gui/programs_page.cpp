#include "app/gui/programs_page.h"

#include "app/gui/status/chain.h"

#include <QtWidgets>

namespace gui {

using namespace core;

namespace {

Tone toneOfOutlook(ProgramRow::Outlook outlook) {
    return std::array{Tone::Neutral, Tone::Good, Tone::Warning, Tone::Bad, Tone::Neutral, Tone::Neutral}.at(
        static_cast<size_t>(outlook));
}

} // namespace

ProgramsPage::ProgramsPage(Session& session) : m_session(session) {
    QPushButton* environment = button(tr("Add an &environment…"), "addEnvironment");
    QPushButton* program = button(tr("Add a &program…"), "addProgram");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(environment);
    buttons->addWidget(program);
    buttons->addStretch();
    QVBoxLayout* page = pageLayout(this, {label(tr("Environments"), Style::Title), m_notice, m_activity});
    m_column = scrollingColumn(page);
    page->addLayout(buttons);

    connect(environment, &QPushButton::clicked, this,
            [this] { add(QFileDialog::getExistingDirectory(this, tr("Choose a Python environment")).toStdString()); });
    connect(program, &QPushButton::clicked, this,
            [this] { add(QFileDialog::getOpenFileName(this, tr("Choose a program")).toStdString()); });
    connect(&session, &Session::changed, this, [this] {
        m_verified.clear();
        refresh();
    });
}

void ProgramsPage::add(const Path& path) {
    if (path.empty())
        return;
    const Expected<Path> program = programToRemember(path);
    if (!program)
        return m_notice->present(program.error());
    std::vector<Path> added = addedPrograms(currentCaller());
    appendOnce(added, *program);
    keep(added);
}

void ProgramsPage::keep(const std::vector<Path>& added) {
    m_notice->hide();
    if (const Expected<> kept = keepAddedPrograms(currentCaller(), added); !kept)
        m_notice->present(kept.error());
    m_session.scan();
}

void ProgramsPage::refresh() {
    const auto machine = m_session.machine();
    if (m_session.isScanning() || !machine)
        return;
    clear(m_column);
    const std::vector<ProgramRow> rows = programRows(*machine);
    m_column->addWidget(label(
        rows.empty() ? tr("No Python environment with a framework that uses cuDNN was found. Add yours if it is in an "
                          "unusual place.")
                     : tr("Each row is a prediction, made without running anything, until Verify has confirmed it."),
        Style::Faint));
    if (rows.empty())
        return;
    QFrame* frame = card();
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(14, 11, 14, 11);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(9);
    int column = 0;
    for (const QString& title : {tr("Environment, and what it needs"), tr("Gets, and from where"), tr("Verdict")}) {
        grid->addWidget(label(title, Style::Faint), 0, ++column);
        grid->setColumnStretch(column, column < 3 ? 5 : 2);
    }
    for (const ProgramRow& row : rows)
        addRow(grid, row);
    m_column->addWidget(frame);
}

void ProgramsPage::addRow(QGridLayout* grid, const ProgramRow& row) {
    const Program& program = *row.program;
    const auto tested = m_verified.find(program.location());
    const bool isTested = tested != m_verified.end();
    const bool passed = isTested && tested->second.loaded && tested->second.outcome != GpuOutcome::Failed;
    Tone tone = toneOfOutlook(row.outlook);
    QString verdict = row.verdict();
    if (isTested) {
        tone = passed ? Tone::Good : Tone::Bad;
        //: Said of an environment whose framework was imported for real.
        verdict = passed ? tr("loads") : tr("fails");
    }
    QFrame* rule = card();
    rule->setFixedHeight(2);
    grid->addWidget(rule, grid->rowCount(), 0, 1, 5);
    const int line = grid->rowCount();
    grid->addWidget(new Badge(tone), line, 0, Qt::AlignTop);
    int column = 0;
    for (const auto& [first, second] : {std::pair{row.name, row.needs},
                                        {row.gets, row.from},
                                        {verdict, isTested ? tr("confirmed") : tr("predicted")}}) {
        auto* words = new QVBoxLayout;
        words->setSpacing(2);
        words->addWidget(label(first, column == 0 ? Style::Strong : Style::Body));
        words->addWidget(label(second, Style::Faint));
        words->addStretch();
        grid->addLayout(words, line, ++column);
    }
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(6);
    const auto offer = [&](const QString& text, const char* name, const std::function<void()>& action) {
        QPushButton* made = button(text, name);
        made->setAccessibleName(phrase("%1: %2", text, row.name));
        made->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(made, &QPushButton::clicked, this, action);
        buttons->addWidget(made);
    };
    if (row.fault)
        offer(tr("Repair…"), "repairProgram", [this, program] {
            m_session.focusOn(&program);
            Q_EMIT focused();
        });
    else if (row.need != nullptr && !row.need->isForCpu())
        offer(tr("Verify"), "verifyProgram", [this, program] { verify(program); });
    if (program.isAdded)
        offer(tr("Remove"), "removeProgram", [this, location = program.location()] {
            std::vector<Path> added = addedPrograms(currentCaller());
            std::erase(added, location);
            keep(added);
        });
    buttons->addStretch();
    grid->addLayout(buttons, line, 4);
}

void ProgramsPage::verify(const Program& program) {
    m_notice->hide();
    const auto work = [options = m_session.optionsFor(&program)](const Monitor& monitor) -> Expected<GpuRun> {
        return core::verify(options, {}, monitor);
    };
    m_activity->start(tr("Verifying"), work, [this, location = program.location()](const Expected<GpuRun>& run) {
        if (!run)
            return m_notice->present(run.error());
        m_verified[location] = *run;
        m_notice->present(toneOf(*run), run->verdict(), run->problem);
        refresh();
    });
}

} // namespace gui

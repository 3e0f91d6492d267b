#include "app/gui/programs/library_view.h"

#include <QGridLayout>

namespace gui {
namespace {

using namespace core;

Tone toneOfState(LibraryRow::State state) {
    if (state == LibraryRow::State::Found)
        return Tone::Good;
    return state == LibraryRow::State::Spared ? Tone::Neutral : Tone::Bad;
}

NextStep stepBeside(const Finding& finding, const Guide& guide) {
    if (!finding.isCurable())
        return guide.stepsFor(finding).front();
    NextStep step = guide.repairStep(Text::tr("Repair…"));
    step.name = "repairLibrary";
    return step;
}

} // namespace

QWidget* libraryView(const Need& need, const Program& program, const Guide& guide) {
    const Machine& machine = *guide.session().machine();
    QFrame* frame = panel();
    frame->setObjectName("libraries");
    auto* grid = new QGridLayout(frame);
    grid->addWidget(label(phrase("%1: %2", need.title, need.text()), Style::Strong), 0, 0, 1, 4);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(2, 3);
    Path lastFolder;
    for (const LibraryRow& row : libraryRows(need, program, machine, guide.session().findings())) {
        const int line = grid->rowCount();
        grid->addWidget(new Badge(toneOfState(row.state), 1), line, 0, Qt::AlignTop);
        QLabel* name = label(row.name, row.finding != nullptr ? Style::Strong : Style::Body);
        name->setAlignment(Qt::AlignTop);
        name->setMinimumWidth(
            std::min(name->fontMetrics().horizontalAdvance(row.name) + 2, name->fontMetrics().height() * 18));
        grid->addWidget(name, line, 1);
        QLabel* source = label(row.source);
        source->setAlignment(Qt::AlignTop);
        grid->addWidget(source, line, 2);
        if (row.finding != nullptr)
            grid->addWidget(buttonFor(stepBeside(*row.finding, guide)), line, 3, Qt::AlignTop);
        // Most come in runs from one folder. A path cannot wrap, so it gets a line of its own.
        if (std::exchange(lastFolder, row.file.parent_path()) != row.file.parent_path() && !row.file.empty())
            grid->addWidget(label(toText(machine.caller.shortened(lastFolder)), Style::Faint), line + 1, 1, 1, 3);
    }
    return frame;
}

} // namespace gui

#include "app/gui/status/chain.h"

#include "app/gui/widgets/flow_layout.h"

#include <QGridLayout>

namespace gui {
namespace {

using enum core::Stage;
using core::Stage;

struct StageCard {
    QString name, value, detail;
    Tone tone = Tone::Neutral;
};

void describeMachine(std::array<StageCard, 5>& cards, const core::Machine& machine) {
    const auto set = [&](Stage stage, Tone tone, const QString& value, const QString& detail = {}) {
        cards.at(static_cast<size_t>(stage)) = {cards.at(static_cast<size_t>(stage)).name, value, detail, tone};
    };
    const core::Driver& driver = machine.driver;
    if (const core::Gpu* gpu = driver.newestGpu())
        set(Gpu, Tone::Good, QString(gpu->name).remove("NVIDIA "),
            driver.gpus.size() > 1 ? phrase(Text::tr("and %1 more"), driver.gpus.size() - 1)
                                   : Text::tr("Not tested yet"));
    else
        set(Gpu, Tone::Neutral, Text::tr("None seen"), driver.isInstalled() ? QString() : Text::tr("Needs a driver"));
    const QString driverState = driver.isInstalled() ? Text::tr("Installed") : Text::tr("Not found");
    set(Driver, Tone::Good, driver.isInstalled() && driver.version ? driver.version->toString() : driverState,
        driver.onWsl ? "WSL2" : "");
    if (const core::Toolkit* toolkit = machine.selected())
        set(Cuda, Tone::Good, toolkit->version.value_or(core::Version()).toString(), toText(toolkit->root.filename()));
    else
        set(Cuda, machine.toolkits.empty() ? Tone::Neutral : Tone::Warning,
            machine.toolkits.empty() ? Text::tr("No toolkit") : Text::tr("None chosen"),
            machine.toolkits.empty() ? Text::tr("Needed only to compile") : QString());
    const core::Installation* main = machine.main();
    const core::Program* asked = machine.focus();
    const core::ResolvedLibrary* ownCopy =
        asked != nullptr && !asked->needs.empty() ? asked->needs[0].inTerminal.copy() : nullptr;
    if (ownCopy != nullptr && ownCopy->version)
        set(Cudnn, Tone::Good, ownCopy->version->toString(), Text::tr("For this program"));
    else if (main != nullptr)
        set(Cudnn, Tone::Good, main->version.value_or(core::Version{main->major}).toString(),
            machine.isPersonal(*main) ? Text::tr("Just for you") : Text::tr("For all users"));
    else
        set(Cudnn, Tone::Neutral,
            machine.installations.empty() || machine.selected() == nullptr ? Text::tr("Not installed")
                                                                           : Text::tr("None for this toolkit"));
    const auto& test = machine.loadTest;
    if (asked != nullptr)
        set(Programs, Tone::Good, machine.trace ? machine.trace->title : toText(asked->location().filename()),
            asked->needs.empty() ? QString() : asked->needs[0].title);
    else if (const size_t failing = failingPrograms(machine).size(); failing > 0)
        set(Programs, Tone::Bad, Text::tr("%n will fail", nullptr, static_cast<int>(failing)));
    else if (test && test->loaded && test->version)
        //: Under the heading "Programs".
        set(Programs, Tone::Good, Text::tr("Can use it"), phrase(Text::tr("They get cuDNN %1"), *test->version));
    else
        set(Programs, Tone::Neutral, test ? Text::tr("Cannot use it") : Text::tr("Not tested"));
}

QWidget* cardFor(const StageCard& stage) {
    QFrame* frame = panel();
    frame->setObjectName("stage");
    frame->setAccessibleName(phrase("%1: %2", stage.name, stage.value));
    if (stage.tone >= Tone::Warning)
        setTone(frame, stage.tone);
    auto* top = new QHBoxLayout;
    top->addWidget(label(stage.name, Style::Faint), 1);
    top->addWidget(new Badge(stage.tone));
    QLabel* value = label(stage.value, Style::Heading);
    // Its longest word stays whole, unless that is an environment's endless name.
    int longestWord = 0;
    for (const QString& word : stage.value.split(' '))
        longestWord = std::max(longestWord, value->fontMetrics().horizontalAdvance(word) + 2);
    const int line = frame->fontMetrics().height();
    value->setMinimumWidth(std::clamp(longestWord, line * 6, line * 14));
    auto* column = new QVBoxLayout(frame);
    column->setSpacing(gap() / 2);
    column->addLayout(top);
    column->addWidget(value);
    column->addWidget(label(stage.detail, Style::Faint));
    column->addStretch();
    return frame;
}

} // namespace

QWidget* chainView(const Session& session) {
    std::array<StageCard, 5> cards{
        {{"GPU", "…"}, {Text::tr("Driver"), "…"}, {"CUDA", "…"}, {"cuDNN", "…"}, {Text::tr("Programs"), "…"}}};
    const auto cardOf = [&](Stage stage) -> StageCard& { return cards.at(static_cast<size_t>(stage)); };
    if (session.isCurrent()) {
        describeMachine(cards, *session.machine());
        for (const core::Finding& finding : session.findings())
            if (Tone& tone = cardOf(stageOf(finding)).tone; finding.severity != core::Severity::Info)
                tone = std::max(tone, toneOf(finding.severity));
        if (session.machine()->focus() != nullptr && !session.checkup().isHealthy())
            cardOf(Programs).tone = hasErrors(session.findings()) ? Tone::Bad : Tone::Warning;
        const core::GpuRun* run = session.latestRun();
        if (run != nullptr && run->hasFailed())
            cardOf(run->outcome == core::GpuOutcome::Failed ? Gpu : Programs).tone = Tone::Bad;
        else if (run != nullptr && run->outcome == core::GpuOutcome::Passed)
            cardOf(Gpu).detail = Text::tr("Passed its test");
    }
    auto* view = new QWidget;
    auto* row = new FlowLayout(FlowLayout::Widths::Equal);
    view->setLayout(row);
    for (const StageCard& stage : cards)
        row->addWidget(cardFor(stage));
    return view;
}

QWidget* searchView(const core::Machine& machine) {
    QFrame* frame = panel();
    auto* grid = new QGridLayout(frame);
    int row = 0;
    const auto addRow = [&](const QStringList& cells, Style style) {
        for (int column = 0; column < cells.size(); ++column) {
            grid->addWidget(label(cells[column], style), row, column);
            grid->setColumnStretch(column, column < 2 ? 3 : 2);
        }
        ++row;
    };
    addRow({Text::tr("Folder, in order"), Text::tr("Put there by"), "cuDNN"}, Style::Faint);
    for (const core::SearchStop& stop : searchOrder(machine))
        addRow({stop.folder.written.empty() ? Text::tr("(the working directory)") : toText(stop.folder.written),
                sourceOf(stop.folder, machine.caller),
                stop.holds.isEmpty() ? "–" : phrase("%1: %2", stop.holds, describe(stop.outcome))},
               stop.outcome == core::SearchStop::Outcome::Wins ? Style::Strong : Style::Body);
    return frame;
}

} // namespace gui

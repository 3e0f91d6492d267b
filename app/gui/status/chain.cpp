#include "app/gui/status/chain.h"

#include "app/gui/widgets/flow_layout.h"

#include <QGridLayout>

namespace gui {
namespace {

using enum core::Stage;
using core::Stage;

struct StageCard {
    QString value = "…";
    QString detail;
    Tone tone = Tone::Neutral;
};

StageCard gpuCard(const core::Driver& driver) {
    const core::Gpu* gpu = driver.newestGpu();
    if (const core::Gpu* card = newestOf(driver.onBus); card != nullptr && gpu == nullptr)
        return {.value = QString(card->name).remove("NVIDIA "),
                .detail = driver.runsCards() ? "" : Text::tr("Needs a driver")};
    if (gpu == nullptr)
        return {.value = Text::tr("None seen"), .detail = driver.isInstalled() ? "" : Text::tr("Needs a driver")};
    const size_t others = driver.gpus.size() - 1;
    return {.value = QString(gpu->name).remove("NVIDIA "),
            .detail = others > 0 ? phrase(Text::tr("and %1 more"), others) : Text::tr("Not tested yet"),
            .tone = Tone::Good};
}

/// A missing driver gets its tone from its finding.
StageCard driverCard(const core::Machine& machine) {
    const core::Driver& driver = machine.driver;
    StageCard card{.value = Text::tr("Not found"), .detail = machine.driversOrigin(), .tone = Tone::Good};
    if (driver.isAssumed())
        return {.value = driver.version ? driver.version->toString() : Text::tr("Not named"),
                .detail = Text::tr("Of another machine"),
                .tone = driver.version ? Tone::Good : Tone::Neutral};
    const std::optional<core::Version>& version = driver.version ? driver.version : driver.setup.library;
    if (driver.isInstalled())
        card.value = version ? version->toString() : Text::tr("Installed");
    return card;
}

StageCard cudaCard(const core::Machine& machine) {
    if (const core::Toolkit* toolkit = machine.selected())
        return {.value = toolkit->version.value_or(core::Version()).toString(),
                .detail = toText(toolkit->root.filename()),
                .tone = Tone::Good};
    const core::Need* framework = machine.focus() != nullptr ? machine.focus()->frameworkForCuda() : nullptr;
    if (framework != nullptr)
        return {.value = framework->builtWith.value_or(core::Version{*framework->cudaMajor}).toString(),
                .detail = Text::tr("For this program"),
                .tone = Tone::Good};
    if (machine.toolkits.empty())
        return {.value = Text::tr("No toolkit"), .detail = Text::tr("Needed only to compile")};
    return {.value = Text::tr("None chosen"), .tone = Tone::Warning};
}

StageCard cudnnCard(const core::Machine& machine) {
    if (const core::Program* focus = machine.focus(); focus != nullptr && !focus->needs.empty()) {
        const core::ResolvedLibrary* ownCopy = focus->needs.front().inTerminal.copy();
        if (ownCopy != nullptr && ownCopy->version)
            return {.value = ownCopy->version->toString(), .detail = Text::tr("For this program"), .tone = Tone::Good};
    }
    if (const core::Installation* main = machine.main())
        return {.value = main->version.value_or(core::Version{main->major}).toString(),
                .detail = machine.isPersonal(*main) ? Text::tr("Just for you") : Text::tr("For all users"),
                .tone = Tone::Good};
    if (machine.focus() == nullptr && !machine.programCopies.empty())
        return {.value = Text::tr("In environments"), .detail = Text::tr("Each has its own"), .tone = Tone::Good};
    const bool isOnlyElsewhere = !machine.installations.empty() && machine.selected() != nullptr;
    return {.value = isOnlyElsewhere ? Text::tr("None for this toolkit") : Text::tr("Not installed")};
}

/// Of the machine as a whole. It never says better of programs than the verdict does of what they depend on.
StageCard allProgramsCard(const core::Machine& machine, const core::Findings& findings) {
    if (const size_t failing = failingPrograms(machine).size(); failing > 0)
        return {.value = Text::tr("%n will fail", nullptr, static_cast<int>(failing)), .tone = Tone::Bad};
    const std::vector<core::ProgramRow> rows = programRows(machine);
    const auto working = std::ranges::count(rows, core::ProgramRow::Outlook::Works, &core::ProgramRow::outlook);
    if (machine.main() == nullptr && working == 0)
        return {.value = rows.empty() ? Text::tr("None yet") : Text::tr("None uses the GPU")};
    if (machine.driver.gpus.empty() && !machine.driver.isAssumed())
        return {.value = Text::tr("Get no GPU"), .detail = Text::tr("Until the driver works")};
    const auto isAlarm = [](const core::Finding& one) {
        return one.isError() || (one.severity == core::Severity::Warning && stageOf(one) == Programs);
    };
    if (std::ranges::any_of(findings, isAlarm))
        return {.value = Text::tr("May fail"), .detail = Text::tr("Until that is repaired"), .tone = Tone::Warning};
    if (working > 0)
        return {.value = Text::tr("%n should work", nullptr, static_cast<int>(working)), .tone = Tone::Good};
    const auto& test = machine.loadTest;
    if (test && test->loaded && test->version)
        //: Under the heading "Programs".
        return {.value = Text::tr("Can use it"),
                .detail = phrase(Text::tr("They get cuDNN %1"), *test->version),
                .tone = Tone::Good};
    return {.value = Text::tr("Not tested")};
}

StageCard programsCard(const core::Machine& machine, const core::Findings& findings) {
    if (const core::Program* focus = machine.focus())
        return {.value = machine.trace ? machine.trace->title : toText(projectFolderOf(*focus).filename()),
                .detail = focus->needs.empty() ? QString() : focus->needs.front().title,
                .tone = Tone::Good};
    if (const Path subject = machine.subjectWithoutEnvironment(); !subject.empty())
        return {.value = toText(subject.filename())};
    return allProgramsCard(machine, findings);
}

bool hasPassedOnGpu(const Session& session) {
    const auto hasPassed = [&](const Path& environment) {
        const core::GpuRun* run = session.latestRun(environment);
        return run != nullptr && run->outcome == core::GpuOutcome::Passed;
    };
    const core::Machine& machine = *session.machine();
    return !machine.driver.isAssumed() &&
           (hasPassed({}) || std::ranges::any_of(machine.programs, hasPassed, &core::Program::location));
}

QWidget* cardFor(const QString& name, const StageCard& stage) {
    QFrame* frame = panel();
    frame->setObjectName("stage");
    frame->setAccessibleName(phrase("%1: %2", name, stage.value));
    if (stage.tone >= Tone::Warning)
        setTone(frame, stage.tone);
    auto* top = new QHBoxLayout;
    top->addWidget(label(name, Style::Faint), 1);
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
    // Both are in the order of Stage.
    const std::array<QString, 5> names{"GPU", Text::tr("Driver"), "CUDA", "cuDNN", Text::tr("Programs")};
    std::array<StageCard, names.size()> cards;
    const auto cardOf = [&](Stage stage) -> StageCard& { return cards.at(static_cast<size_t>(stage)); };
    if (session.isCurrent()) {
        const core::Machine& machine = *session.machine();
        cards = {gpuCard(machine.driver), driverCard(machine), cudaCard(machine), cudnnCard(machine),
                 programsCard(machine, session.findings())};
        for (const core::Finding& finding : session.findings())
            if (Tone& tone = cardOf(stageOf(finding)).tone; finding.severity != core::Severity::Info)
                tone = std::max(tone, toneOf(finding.severity));
        if (machine.focus() != nullptr && !session.checkup().isHealthy())
            cardOf(Programs).tone = hasErrors(session.findings()) ? Tone::Bad : Tone::Warning;
        const core::GpuRun* run = session.latestRun();
        if (run != nullptr && run->outcome == core::GpuOutcome::Failed)
            cardOf(Gpu) = {.value = cardOf(Gpu).value, .detail = Text::tr("Failed its test"), .tone = Tone::Bad};
        else if (hasPassedOnGpu(session))
            cardOf(Gpu).detail = Text::tr("Passed its test");
        // A test that failed outranks what was predicted.
        if (session.verdict().tone == Tone::Bad && cardOf(Programs).tone == Tone::Good)
            cardOf(Programs) = {.value = machine.focus() != nullptr ? cardOf(Programs).value : Text::tr("May fail"),
                                .detail = Text::tr("A test failed"),
                                .tone = Tone::Bad};
    }
    auto* view = new QWidget;
    auto* row = new FlowLayout(FlowLayout::Widths::Equal);
    view->setLayout(row);
    for (size_t index = 0; index < cards.size(); ++index)
        row->addWidget(cardFor(names.at(index), cards.at(index)));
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

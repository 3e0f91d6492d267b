#include "app/gui/widgets/plan_view.h"

namespace gui {
namespace {

void addCautions(QLayout* column, const core::Proposal& proposal) {
    if (proposal.isDowngrade)
        addNotice(column, "downgrade", Tone::Warning, Text::tr("This is an older release than the one that you have."),
                  Text::tr("A program that was built for the newer one may stop working."));
    for (const core::Consent& consent : proposal.consents)
        if (!consent.text.isEmpty()) // Its first line is the point, and any others a list.
            addNotice(column, "consent", Tone::Warning, consent.text.section('\n', 0, 0),
                      consent.text.section('\n', 1));
    for (const core::Regression& regression : proposal.plan.regressions)
        addNotice(column, "regression", Tone::Warning, regression.text);
    for (const core::Advice& warning : proposal.warnings)
        addNotice(column, "warning", Tone::Warning, warning.text, {{}, warning.actions}, copyStepsFor(warning));
}

void addNotes(QLayout* column, const core::Plan& plan) {
    for (const core::Advice& note : plan.notes)
        addNotice(column, "note", Tone::Info, note.text, {{}, note.actions}, copyStepsFor(note));
}

QWidget* stepsView(const std::vector<core::PlanItem>& items) {
    QFrame* steps = panel();
    auto* list = new QVBoxLayout(steps);
    std::optional<bool> asRoot;
    for (const core::PlanItem& item : items) {
        if (std::exchange(asRoot, item.asRoot) != item.asRoot)
            list->addWidget(
                label(item.asRoot ? Text::tr("As administrator") : Text::tr("In your own files"), Style::Strong));
        if (item.details.isEmpty()) {
            QLabel* line = label(item.summary);
            line->setIndent(line->fontMetrics().height() + gap() / 2); // In line with those that can be opened.
            list->addWidget(line);
            continue;
        }
        // A corrected line is short, and is what the user most wants to see. A new framework's thirty packages, and the
        // commands that name them all, would push the rest of the plan out of sight.
        const bool isShort = item.asRoot ? item.details.size() <= 30 : item.details.join(' ').size() <= 600;
        const bool isOpen = (item.showsDetails && isShort) || (item.isDiff && item.details.size() <= 6);
        list->addWidget(disclosure(item.summary, label(item.details.join('\n'), Style::Code), isOpen));
    }
    return steps;
}

} // namespace

QWidget* planView(const core::Proposal& proposal) {
    auto* view = new QWidget;
    view->setObjectName("plan");
    QLabel* headline = label(proposal.headline, Style::Heading);
    headline->setObjectName("headline");
    QVBoxLayout* column = columnIn(view, {headline});
    addCautions(column, proposal);
    if (proposal.isEmpty())
        return view;
    // They name the index of a new build, and what it breaks, which is what the user is asked about.
    const bool notesComeFirst = proposal.needs(core::Consent::Kind::Replacement);
    if (notesComeFirst)
        addNotes(column, proposal.plan);
    const bool canBeUndone = proposal.kind == core::Proposal::Kind::Plan && proposal.plan.user.keepsBackups &&
                             proposal.systemRun() == nullptr;
    column->addWidget(label(
        canBeUndone
            ? Text::tr("Nothing has been changed yet. These steps are made together or not at all, and can be undone.")
            : Text::tr("Nothing has been changed yet."),
        Style::Faint));
    if (const std::vector<core::PlanItem> items = proposal.items(); !items.empty())
        column->addWidget(stepsView(items));
    if (proposal.kind == core::Proposal::Kind::Undo && proposal.systemRun() == nullptr)
        column->addWidget(effectsView(*proposal.change, true));
    if (!notesComeFirst)
        addNotes(column, proposal.plan);
    return view;
}

QWidget* effectsView(const core::Change& change, bool open) {
    QStringList lines;
    for (const core::Effect& effect : change.effects)
        lines << phrase("%1: %2", effect.title(), effect.path);
    for (const auto& package : change.packages)
        lines << core::describe(package);
    return disclosure(Text::tr("What it changed"), label(lines.join('\n'), Style::Code), open);
}

} // namespace gui

#include "app/gui/history_page.h"

#include "app/gui/tasks/recipes.h"
#include "app/gui/widgets/empty_state.h"
#include "app/gui/widgets/plan_view.h"
#include "core/workflows/history.h"

namespace gui {

using namespace core;

HistoryPage::HistoryPage(Guide& guide) : Page(guide, tr("History")) {
    connect(&m_session, &Session::changed, this, &HistoryPage::refresh);
}

void HistoryPage::refresh() {
    clear(m_column);
    if (!m_session.isCurrent())
        return;
    const std::vector<Change>& changes = m_session.changes();
    if (changes.empty())
        return m_column->addWidget(emptyState(
            "history", tr("cuDNN Setup has changed nothing on this machine."),
            tr("Each install and repair will be listed here, with the files that it changed and a way to undo it."),
            m_guide.pageStep(tr("See what this machine needs"), "goToStatus", PageName::Status)));
    m_column->addWidget(
        label(tr("Undo puts files back exactly, and stops if that would overwrite a later change."), Style::Faint));
    for (size_t index = 0; index < std::min(changes.size(), m_mostShown); ++index)
        m_column->addWidget(cardOf(changes[index]));
    if (changes.size() > m_mostShown)
        m_column->addWidget(buttonFor({tr("Show older changes"), "showOlder", [this] {
                                           m_mostShown *= 2;
                                           refresh();
                                       }}));
}

QWidget* HistoryPage::cardOf(const Change& change) {
    const std::array tones{Tone::Good, Tone::Neutral, Tone::Bad};
    auto* card = new Card("change", tones.at(static_cast<size_t>(change.state)), change.title());
    if (const QStringList problems = problemsFixedBy(change); !problems.isEmpty())
        card->addLine(phrase(tr("What was wrong: %1"), problems.join(' ')));
    std::vector<Path> folders;
    for (const Effect& effect : change.effects) {
        const Path folder = effect.kind == Effect::Kind::Packages ? effect.path : effect.path.parent_path();
        appendOnce(folders, m_session.machine()->caller.shortened(folder).lexically_normal());
    }
    if (!folders.empty())
        //: %1 is a folder, and %2 a number of further ones.
        card->addLine(folders.size() == 1 ? toText(folders.front())
                                          : phrase(Text::tr("%1 and %2 more"), folders.front(), folders.size() - 1),
                      Style::Faint);
    // An error that names a change gives its ID.
    card->addLine(phrase("%1 · %2 · %3", change.time.toString("yyyy-MM-dd HH:mm"), change.status(), change.id),
                  Style::Faint);
    for (const QString& sentence : change.reachOfUndo())
        card->addLine(sentence, Style::Faint);
    if (!change.effects.empty() || !change.packages.empty())
        card->addWidget(effectsView(change));
    NextSteps steps;
    if (change.state == Change::State::Unfinished)
        steps.push_back(m_guide.repairStep(tr("Recover…")));
    if (change.canBeUndone())
        steps.push_back({tr("Undo…"), "undoChange", [this, id = change.id] { m_navigator.change(undoRecipe(id)); }});
    if (change.backupBytes > 0)
        steps.push_back({phrase(tr("Free %1…"), sizeText(change.backupBytes)), "freeBackups",
                         [this, id = change.id] { m_navigator.change(freeBackupsRecipe(id)); }});
    for (const NextStep& step : steps) {
        QPushButton* made = buttonFor(step);
        made->setAccessibleDescription(change.title());
        card->addAside(made);
    }
    return card;
}

} // namespace gui

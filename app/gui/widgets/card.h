#pragma once

// Cards and notices, and the buttons on them.

#include "app/gui/widgets/parts.h"

namespace gui {

/// Something that the user can do next, as a button.
struct NextStep {
    QString title;
    const char* name = "";
    std::function<void()> take;
    QString acknowledgement; ///< What the button says for a moment afterwards, if nothing else shows that it worked.
};
using NextSteps = std::vector<NextStep>;

NextStep copyStep(const QString& title, const char* name, const QString& text);
/// In a browser or, if there is none, on the clipboard.
void openLink(const QString& address);
NextSteps linkSteps(const core::action::OpenLink& link);
/// Those of an advice's actions that start nothing here: commands and texts to copy, and links.
NextSteps copyStepsFor(const core::Advice& advice);
QPushButton* buttonFor(const NextStep& step);

/// One thing in a list: a symbol, a headline, lines below it, and what can be done about it.
class Card : public QFrame {
public:
    Card(const char* name, std::optional<Tone> tone, const QString& headline);

    /// An empty one is left out.
    void addLine(const QString& text, Style style = Style::Body);
    /// Its sentences, and the commands of other programs that it offers to copy.
    void addAdvice(const core::Advice& advice);
    void addWidget(QWidget* widget) { m_lines->addWidget(widget); }
    /// Beside the words.
    void addAside(QWidget* widget) { m_aside->addWidget(widget, 0, Qt::AlignRight); }
    /// A single short one goes beside the words, and others below them.
    void addSteps(const NextSteps& steps);

protected:
    void reset(Tone tone, const QString& headline);

private:
    Badge* m_badge = new Badge;
    QLabel* m_headline = label({}, Style::Strong);
    QVBoxLayout* m_lines = new QVBoxLayout;
    QVBoxLayout* m_aside = new QVBoxLayout;
};

/// A card in the colour of its tone, which says what has happened. It is hidden until it has something to say.
class Notice : public Card {
public:
    explicit Notice(const char* name);
    void present(Tone tone, const QString& headline, const core::Advice& advice = {}, const NextSteps& steps = {});
};

/// Adds a notice to a column.
Notice* addNotice(QLayout* column, const char* name, Tone tone, const QString& headline,
                  const core::Advice& advice = {}, const NextSteps& steps = {});

} // namespace gui

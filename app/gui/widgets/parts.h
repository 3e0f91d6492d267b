#pragma once

// The small pieces that pages are made of.

#include "app/gui/widgets/theme.h"
#include "core/base/error.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

class QToolButton;

namespace gui {

using core::Expected;
using core::Path;
using core::phrase;
using core::toText;

enum class Style { Body, Faint, Strong, Heading, Title, Code };

/// Always plain text, since it may hold a path or a line of someone's log.
QLabel* label(const QString& text = {}, Style style = Style::Body);
QPushButton* button(const QString& text, const char* name, bool primary = false);
/// For buttons and check boxes, where & would mark a shortcut.
QString literal(QString text);
QFrame* card();
void setTone(QFrame* card, Tone tone);
/// Lays a page out from the top, beginning with these.
QVBoxLayout* pageLayout(QWidget* page, std::initializer_list<QWidget*> widgets = {});
/// Gives `page` a scrolling column, and returns that.
QVBoxLayout* scrollingColumn(QBoxLayout* page);
void clear(QLayout* layout);

/// A tone's symbol in a disc, or a step's number.
class Badge : public QWidget {
public:
    explicit Badge(Tone tone = Tone::Neutral, double scale = 1.25);
    void setTone(Tone tone, const QString& text = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    QString m_text;
};

/// A message in place: what happened, and the next step.
class Notice : public QFrame {
public:
    explicit Notice(const char* name = "notice");
    void present(Tone tone, const QString& headline, const QString& body = {});
    void present(Tone tone, const QString& headline, const core::Advice& advice);
    void present(const core::Error& error);
    void addButton(QPushButton* button) { m_buttons->addWidget(button); }

private:
    Badge* m_badge = new Badge;
    QLabel* m_headline = label({}, Style::Strong);
    QLabel* m_body = label();
    QHBoxLayout* m_buttons = new QHBoxLayout;
    QHBoxLayout* m_actions = new QHBoxLayout;
};

/// A button for each command of the advice, which copies it.
void addCopyButtons(QBoxLayout* row, const core::Advice& advice);

/// Details that open on demand.
QWidget* disclosure(const QString& title, QWidget* details, bool open = false);

} // namespace gui

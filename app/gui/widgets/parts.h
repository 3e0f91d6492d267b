#pragma once

// The small pieces that pages are made of.

#include "app/gui/widgets/theme.h"
#include "core/base/error.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace gui {

using core::Expected;
using core::Path;
using core::phrase;
using core::toText;

enum class Style { Body, Faint, Strong, Heading, Title, Figure, Code };

/// The platform's space between two controls, and around a group of them.
int gap();
int margin();

/// Always plain text, since it may hold a path or a line of someone's log.
QLabel* label(const QString& text = {}, Style style = Style::Body);
/// The name of a field, whose shortcut leads to it.
QLabel* caption(const QString& text, QWidget* field);
QPushButton* button(const QString& text, const char* name, bool primary = false);
/// For buttons and check boxes, where & would mark a shortcut.
QString literal(QString text);
QFrame* panel();
void setTone(QFrame* panel, Tone tone);
/// Lays a widget out from the top, without margins, beginning with these.
QVBoxLayout* columnIn(QWidget* parent, std::initializer_list<QWidget*> widgets = {});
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

QWidget* badgedLine(Tone tone, const QString& text);

/// Details that open on demand, under a title that wraps.
QWidget* disclosure(const QString& title, QWidget* details, bool open = false, const char* name = "");

/// These ask in the desktop's own dialog. They give an empty path if it is cancelled.
Path askForFolder(QWidget* parent, const QString& title, const Path& start = {});
Path askForFile(QWidget* parent, const QString& title, const Path& start = {});
Path downloadsFolder();

} // namespace gui

#include "app/gui/widgets/parts.h"

#include <QtWidgets>

namespace gui {
namespace {

/// A click on it is a click on the button.
class ButtonsTitle : public QLabel {
public:
    ButtonsTitle(const QString& text, QAbstractButton* button) : m_button(button) {
        setTextFormat(Qt::PlainText);
        setText(text);
        setWordWrap(true);
        setMinimumWidth(1);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void mousePressEvent(QMouseEvent*) override { m_button->click(); }

private:
    QAbstractButton* m_button;
};

} // namespace

int gap() {
    // A style that spaces each pair of controls by their kinds gives no single figure.
    return std::max(6, QApplication::style()->pixelMetric(QStyle::PM_LayoutVerticalSpacing));
}

int margin() {
    return std::max(gap(), QApplication::style()->pixelMetric(QStyle::PM_LayoutLeftMargin));
}

QLabel* label(const QString& text, Style style) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setWordWrap(true);
    made->setMinimumWidth(1); // A long path must not widen the window.
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    made->setProperty("faint", style == Style::Faint);
    made->setProperty("code", style == Style::Code);
    QFont font = style == Style::Code ? QFont("monospace") : QApplication::font();
    font.setBold(style >= Style::Strong && style <= Style::Figure);
    const QMap<Style, double> scales{
        {Style::Figure, 3.2}, {Style::Title, 1.6}, {Style::Heading, 1.2}, {Style::Code, 0.92}};
    font.setPointSizeF(QApplication::font().pointSizeF() * scales.value(style, 1));
    made->setFont(font);
    return made;
}

QLabel* caption(const QString& text, QWidget* field) {
    auto* made = new QLabel(text);
    made->setBuddy(field);
    return made;
}

QPushButton* button(const QString& text, const char* name, bool primary) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setProperty("primary", primary);
    made->setAutoDefault(true); // So that Enter presses the one with the focus.
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QFont font = made->font();
    font.setBold(primary);
    made->setFont(font);
    return made;
}

QString literal(QString text) {
    return text.replace('&', "&&");
}

QFrame* panel() {
    auto* made = new QFrame;
    made->setProperty("card", true);
    return made;
}

void setTone(QFrame* panel, Tone tone) {
    panel->setProperty("tone", static_cast<int>(tone));
    panel->style()->unpolish(panel);
    panel->style()->polish(panel);
}

QVBoxLayout* columnIn(QWidget* parent, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(margin());
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return layout;
}

void clear(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            // Later, since the click that led here may be one of its own.
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clear(item->layout());
        }
    }
}

Badge::Badge(Tone tone, double scale) {
    const int side = qRound(fontMetrics().height() * scale);
    setFixedSize(side, side);
    setObjectName("badge");
    setTone(tone);
}

void Badge::setTone(Tone tone, const QString& text) {
    m_tone = tone;
    m_text = text;
    setAccessibleName(!text.isEmpty() ? text
                                      : std::array{Text::tr("Not tested"), Text::tr("Note"), Text::tr("Good"),
                                                   Text::tr("Warning"), Text::tr("Error")}
                                            .at(static_cast<size_t>(tone)));
    update();
}

void Badge::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPalette colors = QApplication::palette();
    const QColor ink = isDark(colors) ? QColor("#1b1d21") : QColor(Qt::white);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(m_tone, colors));
    painter.drawEllipse(rect());
    painter.setPen(ink);
    if (!m_text.isEmpty())
        return painter.drawText(QRectF(rect()), Qt::AlignCenter, m_text);
    painter.scale(width() / 20.0, height() / 20.0);
    painter.setPen(QPen(ink, 2.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const std::array<QList<QLineF>, 5> symbols{{{{6, 10, 14, 10}},
                                                {{10, 9.5, 10, 14.5}, {10, 5.6, 10, 5.7}},
                                                {{5.8, 10.4, 8.8, 13.4}, {8.8, 13.4, 14.2, 7}},
                                                {{10, 5.3, 10, 10.7}, {10, 14.4, 10, 14.5}},
                                                {{6.6, 6.6, 13.4, 13.4}, {13.4, 6.6, 6.6, 13.4}}}};
    painter.drawLines(symbols.at(static_cast<size_t>(m_tone)));
}

QWidget* badgedLine(Tone tone, const QString& text) {
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->addWidget(new Badge(tone, 1), 0, Qt::AlignTop);
    row->addWidget(label(text), 1);
    return line;
}

QWidget* disclosure(const QString& title, QWidget* details, bool open, const char* name) {
    auto* toggle = new QToolButton;
    toggle->setObjectName(name);
    toggle->setAccessibleName(title);
    toggle->setAutoRaise(true);
    toggle->setFocusPolicy(Qt::StrongFocus);
    toggle->setFixedSize(toggle->fontMetrics().height(), toggle->fontMetrics().height());
    auto* whole = new QWidget;
    auto* grid = new QGridLayout(whole);
    grid->setContentsMargins({});
    grid->setSpacing(gap() / 2);
    grid->addWidget(toggle, 0, 0, Qt::AlignTop);
    grid->addWidget(new ButtonsTitle(title, toggle), 0, 1);
    grid->addWidget(details, 1, 1);
    grid->setColumnStretch(1, 1);
    const auto setOpen = [=](bool isOpen) {
        details->setVisible(isOpen);
        toggle->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
    };
    setOpen(open);
    QObject::connect(toggle, &QToolButton::clicked, details, [=] { setOpen(details->isHidden()); });
    return whole;
}

Path askForFolder(QWidget* parent, const QString& title, const Path& start) {
    return QFileDialog::getExistingDirectory(parent, title, toText(start)).toStdString();
}

Path askForFile(QWidget* parent, const QString& title, const Path& start) {
    return QFileDialog::getOpenFileName(parent, title, toText(start)).toStdString();
}

Path downloadsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DownloadLocation).toStdString();
}

} // namespace gui

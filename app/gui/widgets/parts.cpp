#include "app/gui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>

namespace gui {

QLabel* label(const QString& text, Style style) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setWordWrap(true);
    made->setMinimumWidth(1); // A long path must not widen the window.
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    made->setProperty("faint", style == Style::Faint);
    QFont font = style == Style::Code ? QFont("monospace") : QApplication::font();
    font.setBold(style == Style::Strong || style == Style::Heading || style == Style::Title);
    const QMap<Style, double> scales{{Style::Title, 1.7}, {Style::Heading, 1.2}, {Style::Code, 0.92}};
    font.setPointSizeF(QApplication::font().pointSizeF() * scales.value(style, 1));
    made->setFont(font);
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

QFrame* card() {
    auto* made = new QFrame;
    made->setProperty("card", true);
    return made;
}

void setTone(QFrame* card, Tone tone) {
    card->setProperty("tone", static_cast<int>(tone));
    card->style()->unpolish(card);
    card->style()->polish(card);
}

QVBoxLayout* pageLayout(QWidget* page, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(12);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return layout;
}

QVBoxLayout* scrollingColumn(QBoxLayout* page) {
    auto* area = new QScrollArea;
    auto* content = new QWidget;
    content->setObjectName("page");
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page->addWidget(area, 1);
    auto* outer = new QVBoxLayout(content);
    outer->setContentsMargins(0, 0, 0, 0);
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    outer->addLayout(column);
    outer->addStretch(1);
    return column;
}

void clear(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            // Later, since the click that led here may be one of its own.
            widget->setParent(nullptr);
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clear(item->layout());
        }
    }
}

Badge::Badge(Tone tone, double scale) {
    const int side = qRound(fontMetrics().height() * scale);
    setFixedSize(side, side);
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

Notice::Notice(const char* name) {
    setObjectName(name);
    setProperty("card", true);
    auto* text = new QVBoxLayout;
    text->setSpacing(3);
    text->addWidget(m_headline);
    text->addWidget(m_body);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 11, 14, 11);
    row->setSpacing(11);
    row->addWidget(m_badge, 0, Qt::AlignTop);
    row->addLayout(text, 1);
    row->addLayout(m_actions);
    row->addLayout(m_buttons);
    hide();
}

void Notice::present(Tone tone, const QString& headline, const QString& body) {
    clear(m_actions);
    m_badge->setTone(tone);
    m_headline->setText(headline);
    m_body->setText(body.trimmed());
    m_body->setVisible(!body.trimmed().isEmpty());
    setAccessibleName(headline);
    setAccessibleDescription(body);
    setTone(this, tone);
    setHidden(false);
}

void Notice::present(Tone tone, const QString& headline, const core::Advice& advice) {
    present(tone, headline, withCommands(advice));
    addCopyButtons(m_actions, advice);
}

void addCopyButtons(QBoxLayout* row, const core::Advice& advice) {
    for (const core::UserAction& action : advice.actions) {
        const QString command = core::commandFor(action);
        if (command.isEmpty())
            continue;
        //: A button that puts a terminal command on the clipboard.
        QPushButton* copy = button(Text::tr("Copy command"), "copyCommand");
        copy->setAccessibleDescription(command);
        QObject::connect(copy, &QPushButton::clicked, copy,
                         [command] { QGuiApplication::clipboard()->setText(command); });
        row->addWidget(copy, 0, Qt::AlignTop);
    }
}

void Notice::present(const core::Error& error) {
    present(error.kind == core::Error::Kind::Cancelled ? Tone::Info : Tone::Bad, error.cause, error.nextStep);
}

QWidget* disclosure(const QString& title, QWidget* details, bool open) {
    auto* whole = new QWidget;
    auto* toggle = new QToolButton;
    toggle->setText(literal(title));
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setIconSize(QSize(9, 9));
    toggle->setAutoRaise(true);
    toggle->setFocusPolicy(Qt::StrongFocus);
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(toggle);
    column->addWidget(details);
    const auto setOpen = [=](bool isOpen) {
        details->setVisible(isOpen);
        toggle->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
    };
    setOpen(open);
    QObject::connect(toggle, &QToolButton::clicked, details, [=] { setOpen(details->isHidden()); });
    return whole;
}

} // namespace gui

#include "app/gui/page.h"

#include "app/gui/widgets/flow_layout.h"

#include <QScrollArea>
#include <QScrollBar>

namespace gui {

Page::Page(Guide& guide, const QString& title)
    : m_guide(guide), m_session(guide.session()), m_navigator(guide.navigator()), m_scrolling(new QScrollArea) {
    auto* content = new QWidget;
    content->setObjectName("page");
    QVBoxLayout* scrolled = columnIn(content);
    scrolled->addLayout(m_column);
    scrolled->addStretch(1);
    m_scrolling->setWidget(content);
    m_scrolling->setWidgetResizable(true);
    m_scrolling->setFocusPolicy(Qt::NoFocus);
    m_scrolling->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scrolling->setMinimumHeight(fontMetrics().height() * 2);
    // Its room is always kept. A bar that came with a message would push the buttons on the right aside.
    m_scrolling->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QScrollBar* bar = m_scrolling->verticalScrollBar();
    QSizePolicy keepsItsRoom = bar->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(keepsItsRoom);
    bar->hide();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int most) { bar->setVisible(most > 0); });

    QVBoxLayout* page = columnIn(this);
    page->addLayout(m_header);
    page->addWidget(m_scrolling, 1);
    auto* messages = new QVBoxLayout;
    messages->addWidget(m_notice);
    messages->addWidget(m_activity);
    page->addLayout(messages);
    page->addWidget(m_filler, 1);
    m_filler->hide();
    page->addLayout(m_footer);
    const int barWidth = bar->sizeHint().width();
    for (QLayout* part : {m_header, messages, m_footer})
        part->setContentsMargins(0, 0, barWidth + gap() / 2, 0);
    scrolled->setContentsMargins(0, 0, gap() / 2, 0);
    if (!title.isEmpty())
        m_header->addWidget(label(title, Style::Title));
}

int Page::heightOutOfSight() const {
    const QSize visible = m_scrolling->viewport()->size();
    return std::max(0, m_scrolling->widget()->heightForWidth(visible.width()) - visible.height());
}

void Page::report(const core::Error& error, const Retry& retry) {
    const Tone tone = error.kind == core::Error::Kind::Cancelled ? Tone::Info : Tone::Bad;
    m_notice->present(tone, core::withoutPasswords(error.cause), error.nextStep, m_guide.stepsFor(error, retry));
}

void Page::addButtons(std::initializer_list<QWidget*> buttons) {
    auto* row = new FlowLayout;
    m_footer->addLayout(row);
    for (QWidget* one : buttons)
        row->addWidget(one);
}

void Page::putMessagesOnTop(bool onTop) {
    m_scrolling->setHidden(onTop);
    m_filler->setVisible(onTop);
}

void Page::scrollTo(QWidget* widget) {
    m_scrolling->widget()->layout()->activate();
    // Of a text box, ensureWidgetVisible would show only the line that has the cursor.
    const QPoint centre = widget->mapTo(m_scrolling->widget(), widget->rect().center());
    m_scrolling->ensureVisible(centre.x(), centre.y(), 0, widget->height() / 2 + gap());
}

void Page::scrollToTop() {
    m_scrolling->verticalScrollBar()->setValue(0);
}

QWidget* verdictLine(Session& session) {
    auto* line = new QWidget;
    auto* badge = new Badge;
    QLabel* sentence = label({}, Style::Strong);
    sentence->setObjectName("verdict");
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->addWidget(badge, 0, Qt::AlignTop);
    row->addWidget(sentence, 1);
    QObject::connect(&session, &Session::changed, line, [=, &session] {
        const Verdict verdict = session.verdict();
        badge->setTone(verdict.tone);
        QStringList sentences{verdict.sentence};
        if (session.isOnlyViewing())
            sentences.prepend(phrase(Text::tr("You are only viewing %1."), session.machine()->selected()->title()));
        sentence->setText(sentences.join(' '));
    });
    return line;
}

} // namespace gui

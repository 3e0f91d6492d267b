#include "app/gui/wizard/step_list.h"

#include <QStyle>

namespace gui {

StepList::StepList(const QStringList& names) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gap());
    for (const QString& name : names) {
        if (!m_steps.empty()) {
            QFrame* line = panel();
            line->setFixedHeight(2);
            row->addWidget(line, 1);
        }
        m_steps.push_back({new Badge(Tone::Neutral, 1.3), new QLabel(name)});
        row->addWidget(m_steps.back().badge);
        row->addWidget(m_steps.back().name);
    }
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void StepList::setCurrent(int step) {
    m_current = static_cast<size_t>(step);
    for (size_t index = 0; index < m_steps.size(); ++index) {
        const auto [badge, name] = m_steps[index];
        if (index < m_current)
            badge->setTone(Tone::Good);
        else
            badge->setTone(index == m_current ? Tone::Info : Tone::Neutral, toText(index + 1));
        name->setProperty("faint", index != m_current);
        name->style()->polish(name);
    }
    showNamesThatFit();
}

void StepList::setOutcome(Tone tone) {
    m_steps.at(m_current).badge->setTone(tone);
}

void StepList::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    showNamesThatFit();
}

void StepList::showNamesThatFit() {
    int needed = 0;
    for (const Step& step : m_steps)
        needed += step.badge->width() + step.name->sizeHint().width() + 4 * gap();
    for (size_t index = 0; index < m_steps.size(); ++index)
        m_steps[index].name->setVisible(index == m_current || needed <= width());
}

} // namespace gui

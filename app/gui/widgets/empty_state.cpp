#include "app/gui/widgets/empty_state.h"

#include "app/gui/widgets/symbol.h"

#include <QPainter>

namespace gui {
namespace {

class LargeSymbol : public QWidget {
public:
    explicit LargeSymbol(const QString& name) : m_symbol(symbol(name)) {
        setFixedSize(fontMetrics().height() * 4, fontMetrics().height() * 4);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        m_symbol.paint(&painter, rect(), Qt::AlignCenter, QIcon::Disabled);
    }

private:
    QIcon m_symbol;
};

} // namespace

QWidget* emptyState(const QString& symbolName, const QString& headline, const QString& detail, const NextStep& step) {
    auto* state = new QWidget;
    state->setObjectName("invitation");
    QVBoxLayout* column = columnIn(state);
    const int line = state->fontMetrics().height();
    column->setContentsMargins(line * 4, line * 2, line * 4, 0);
    column->addWidget(new LargeSymbol(symbolName), 0, Qt::AlignHCenter);
    for (QLabel* words : {label(headline, Style::Heading), label(detail, Style::Faint)}) {
        words->setAlignment(Qt::AlignHCenter);
        column->addWidget(words);
    }
    column->addWidget(buttonFor(step), 0, Qt::AlignHCenter);
    return state;
}

} // namespace gui

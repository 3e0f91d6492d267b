#include "app/gui/benchmark/bar_chart.h"

#include "app/gui/widgets/theme.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace gui {

using namespace core;

namespace {

constexpr int ticks = 5;

/// From Okabe and Ito's palette for colour-blind readers. Each bar is also named under the axis.
QColor colorOf(Precision precision) {
    return std::array{"#8c949f", "#56b4e9", "#0072b2", "#e69f00"}.at(static_cast<size_t>(precision));
}

QFont smaller(QFont font, double share) {
    font.setPointSizeF(font.pointSizeF() * share);
    return font;
}

} // namespace

BarChart::BarChart() {
    setObjectName("chart");
    setMinimumHeight(fontMetrics().height() * 15);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Chart of speeds. The table has the same figures."));
}

void BarChart::present(const GpuRun& run, const std::optional<GpuRun>& earlier, Pass pass) {
    m_run = run;
    m_earlier = earlier;
    m_pass = pass;
    update();
}

QRectF BarChart::plot() const {
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(line * 4, line * 3.4, -line * 0.8, -line * 4.7);
}

double BarChart::tickStep() const {
    double fastest = 0;
    for (const Measurement& one : m_run.measurements) {
        const Measurement* before = m_earlier ? counterpartOf(one, *m_earlier) : nullptr;
        if (one.pass == m_pass)
            fastest = std::max({fastest, one.tflops.value_or(0), before != nullptr ? before->tflops.value_or(0) : 0});
    }
    const double needed = (fastest > 0 ? fastest : 1) / ticks;
    const double power = std::pow(10, std::floor(std::log10(needed)));
    const std::array roundSteps{1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.1};
    return power * std::min(10.0, *std::find_if(roundSteps.begin(), roundSteps.end(),
                                                [&](double step) { return step * power >= needed; }));
}

std::vector<BarChart::Bar> BarChart::bars() const {
    const QStringList layers = layersOf(m_run);
    const std::vector<Precision> precisions = precisionsOf(m_run);
    const QRectF area = plot();
    const double group = area.width() / static_cast<double>(std::max<qsizetype>(layers.size(), 1));
    const double width = std::min(group * 0.88 / static_cast<double>(std::max<size_t>(precisions.size(), 1)),
                                  fontMetrics().height() * 6.0);
    std::vector<Bar> result;
    for (qsizetype index = 0; index < layers.size(); ++index) {
        double left = area.left() + group * (static_cast<double>(index) + 0.5) -
                      width * static_cast<double>(precisions.size()) / 2;
        for (const Precision precision : precisions) {
            const Measurement* now = measurementOf(m_run, layers[index], m_pass, precision);
            const Measurement* before = m_earlier && now != nullptr ? counterpartOf(*now, *m_earlier) : nullptr;
            result.push_back({{left, area.top(), width, area.height()}, precision, now, before});
            left += width;
        }
    }
    return result;
}

void BarChart::paintAxes(QPainter& painter) const {
    const QPalette colors = QApplication::palette();
    const QRectF area = plot();
    const double line = fontMetrics().height();
    for (int tick = 0; tick <= ticks; ++tick) {
        const double y = std::round(area.bottom() - area.height() * tick / ticks) + 0.5;
        painter.setPen(blend(colors.color(QPalette::Base), colors.color(QPalette::Text), tick == 0 ? 0.5 : 0.12));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(faintText(colors));
        painter.drawText(QRectF(0, y - line / 2, area.left() - 6, line), Qt::AlignRight | Qt::AlignVCenter,
                         QLocale().toString(tickStep() * tick, 'g', 4));
    }
    painter.save();
    painter.translate(line * 0.4, area.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(-area.height() / 2, 0, area.height(), line), Qt::AlignCenter, "TFLOP/s");
    painter.restore();
    const QStringList layers = layersOf(m_run);
    painter.setPen(colors.color(QPalette::Text));
    for (qsizetype index = 0; index < layers.size(); ++index) {
        const double group = area.width() / static_cast<double>(layers.size());
        painter.drawText(QRectF(area.left() + group * static_cast<double>(index) + 6, area.bottom() + line * 2.2,
                                group - 12, line * 2.2),
                         Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap, layers[index]);
    }
}

void BarChart::paintLegend(QPainter& painter) const {
    const QColor ink = QApplication::palette().color(QPalette::Text);
    const double line = fontMetrics().height();
    QRectF key(plot().left(), line * 0.7, line * 0.8, line * 0.8);
    const auto name = [&](const QString& text) {
        painter.setPen(ink);
        painter.drawText(QPointF(key.right() + 6, key.bottom() - 2), text);
        key.translate(key.width() + fontMetrics().horizontalAdvance(text) + line * 1.4, 0);
    };
    for (const Precision precision : precisionsOf(m_run)) {
        painter.fillRect(key, colorOf(precision));
        name(titleOf(precision));
    }
    if (m_earlier) {
        painter.setPen(QPen(ink, 2));
        painter.drawLine(QLineF(key.left(), key.center().y(), key.right(), key.center().y()));
        name(titleOf(*m_earlier));
    }
}

void BarChart::paintBar(QPainter& painter, const Bar& bar) const {
    const QPalette colors = QApplication::palette();
    const double line = fontMetrics().height();
    const QRectF slot = bar.slot.adjusted(1.5, 0, -1.5, 0);
    const auto heightOf = [&](const Measurement* one) {
        return one != nullptr && one->tflops ? std::max(1.0, *one->tflops / (tickStep() * ticks) * slot.height()) : 0.0;
    };
    painter.fillRect(QRectF(slot.left(), slot.bottom() - heightOf(bar.now), slot.width(), heightOf(bar.now)),
                     colorOf(bar.precision));
    if (heightOf(bar.before) > 0) {
        painter.setPen(QPen(colors.color(QPalette::Text), 2, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(slot.left(), slot.bottom() - heightOf(bar.before), slot.right(),
                                slot.bottom() - heightOf(bar.before)));
    }
    const bool roomy = slot.width() > line * 2.4;
    if (bar.now == nullptr)
        return;
    painter.save();
    painter.setFont(smaller(font(), roomy ? 1 : 0.82));
    painter.setPen(faintText(colors));
    painter.translate(slot.center().x(), slot.bottom() + line * 1.1);
    painter.rotate(roomy ? 0 : -90);
    painter.drawText(QRectF(-line * 2, -line / 2, line * 4, line), Qt::AlignCenter, titleOf(bar.precision));
    painter.restore();
    const bool wrong = bar.now->status == Measurement::Status::Wrong;
    painter.save();
    painter.setFont(smaller(font(), wrong ? 1.4 : roomy ? 1 : 0.82));
    painter.setPen(wrong ? gui::colorOf(Tone::Bad, colors) : colors.color(QPalette::Text));
    // The figure is this run's, so it stays on its bar unless the other run's mark is in the way.
    const bool markIsClear = heightOf(bar.before) > heightOf(bar.now) + line;
    const double top = slot.bottom() - std::max(heightOf(bar.now), markIsClear ? 0 : heightOf(bar.before));
    QString figure = wrong ? "✗" : "–";
    // Over narrow bars, a fourth character would run into the next figure.
    if (const std::optional<double>& tflops = bar.now->tflops)
        figure = roomy ? figureText(*tflops) : QLocale().toString(*tflops, 'f', *tflops < 9.95 ? 1 : 0);
    // One that would run into the next is left to the tooltip and the table.
    if (wrong || painter.fontMetrics().horizontalAdvance(figure) < bar.slot.width())
        painter.drawText(QRectF(slot.center().x() - line * 2, top - line * 1.5 - 2, line * 4, line * 1.5),
                         Qt::AlignHCenter | Qt::AlignBottom, figure);
    painter.restore();
}

void BarChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), QApplication::palette().color(QPalette::Base));
    paintAxes(painter);
    paintLegend(painter);
    for (const Bar& bar : bars())
        paintBar(painter, bar);
}

QString BarChart::textAt(const QPoint& point) const {
    const std::vector<Bar> all = bars();
    const Bar* bar = findIf(all, [&](const Bar& one) { return one.now != nullptr && one.slot.contains(point); });
    if (bar == nullptr)
        return {};
    const Measurement& one = *bar->now;
    QStringList lines{phrase("%1 · %2 · %3", one.layer, titleOf(one.pass), titleOf(one.precision)), one.shape};
    if (one.tflops)
        lines << phrase(tr("%1 TFLOP/s: median %2 ms, spread %3%"), figureText(*one.tflops),
                        figureText(one.milliseconds.value_or(0)), figureText(one.spread.value_or(0) * 100));
    if (const auto gain = gainOverFp32(m_run, one))
        lines << phrase(tr("%1× FP32"), figureText(*gain));
    if (const auto share = shareOfPeak(m_run, one))
        lines << phrase(tr("%1% of peak"), std::lround(*share * 100));
    if (bar->before != nullptr && bar->before->tflops)
        lines << phrase(tr("Compared run: %1 TFLOP/s"), figureText(*bar->before->tflops));
    return (lines << checkText(one) << sensorText(one)).join('\n').trimmed();
}

bool BarChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    // A tooltip guesses whether its text is markup, and a layer's name is the user's.
    const QString text = textAt(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : "<p style='white-space:pre'>" + text.toHtmlEscaped(),
                       this);
    return true;
}

} // namespace gui

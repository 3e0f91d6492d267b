#pragma once

#include "core/workflows/verify.h"

#include <QWidget>

namespace gui {

/// TFLOP/s by layer and precision for one pass, with an earlier run laid over it.
class BarChart : public QWidget {
    Q_OBJECT
public:
    BarChart();

    void present(const core::GpuRun& run, const std::optional<core::GpuRun>& earlier, core::Pass pass);
    /// What the tooltip says at that point; empty between the bars.
    QString textAt(const QPoint& point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Bar {
        QRectF slot; ///< The full height of the plot.
        core::Precision precision;
        const core::Measurement *now, *before;
    };

    QRectF plot() const;
    double tickStep() const;
    std::vector<Bar> bars() const;
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintBar(QPainter& painter, const Bar& bar) const;

    core::GpuRun m_run;
    std::optional<core::GpuRun> m_earlier;
    core::Pass m_pass = core::Pass::Forward;
};

} // namespace gui

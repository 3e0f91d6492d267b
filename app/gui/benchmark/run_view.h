#pragma once

#include "app/gui/benchmark/bar_chart.h"
#include "app/gui/guide.h"

#include <QComboBox>
#include <QTabWidget>
#include <QTableWidget>

namespace gui {

/// One run: its verdict, its chart and the chart's table twin. With no figures it shows what was verified.
class RunView : public QWidget {
    Q_OBJECT
public:
    explicit RunView(const Guide& guide);

    void present(const core::GpuRun& run, const std::optional<core::GpuRun>& earlier = {});
    /// A request whose results appear here as they arrive. This view must outlive the activity's work.
    core::GpuRequest liveRequest(core::GpuRequest::Kind kind, Activity* activity);
    const core::GpuRun& run() const { return m_run; }
    /// The result card and the chart, to share.
    QPixmap picture() const;

private:
    void showFigures();
    void fillTable();

    const Guide& m_guide;
    core::GpuRun m_run;
    std::optional<core::GpuRun> m_earlier;
    QVBoxLayout* m_verdict = new QVBoxLayout;
    QTabWidget* m_tabs = new QTabWidget;
    QComboBox* m_pass = new QComboBox;
    BarChart* m_chart = new BarChart;
    QTableWidget* m_table = new QTableWidget;
    QLabel* m_sensors = label({}, Style::Faint);
    QVBoxLayout* m_details = new QVBoxLayout;
};

} // namespace gui

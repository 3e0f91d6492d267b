#include "app/gui/benchmark/run_view.h"

#include "app/gui/benchmark/result_card.h"

#include <QHeaderView>

namespace gui {

using namespace core;

RunView::RunView(const Guide& guide) : m_guide(guide) {
    for (const Pass pass : probe::allPasses)
        m_pass->addItem(titleOf(pass));
    m_pass->setAccessibleName(tr("The pass that the chart shows"));
    m_table->setObjectName("table");
    m_table->setAccessibleName(tr("Table of speeds"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setAlternatingRowColors(true);
    m_table->setShowGrid(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    m_table->horizontalHeader()->setMinimumSectionSize(fontMetrics().height() * 4);
    m_tabs->addTab(m_chart, tr("Chart"));
    m_tabs->addTab(m_table, tr("Table"));
    m_tabs->setCornerWidget(m_pass);
    m_chart->setMinimumHeight(fontMetrics().height() * 17);

    QVBoxLayout* column = columnIn(this);
    column->addLayout(m_verdict);
    column->addWidget(m_tabs);
    column->addWidget(m_sensors);
    column->addLayout(m_details);
    connect(m_pass, &QComboBox::currentIndexChanged, this, &RunView::showFigures);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) { m_pass->setEnabled(tab == 0); });
    showFigures();
}

GpuRequest RunView::liveRequest(GpuRequest::Kind kind, Activity* activity) {
    m_run = {};
    m_earlier.reset();
    clear(m_verdict);
    clear(m_details);
    showFigures();
    GpuRequest request{kind};
    request.onUpdate = [this, activity](const GpuRun& soFar) {
        QMetaObject::invokeMethod(activity, [this, activity, soFar] {
            m_run = soFar;
            activity->showCount(static_cast<int>(soFar.measurements.size()), soFar.planned);
            showFigures();
        });
    };
    return request;
}

void RunView::present(const GpuRun& run, const std::optional<GpuRun>& earlier) {
    m_run = run;
    m_earlier = earlier;
    clear(m_verdict);
    clear(m_details);
    QStringList details = QStringList{summaryOf(run, earlier ? &*earlier : nullptr)} + run.notes;
    if (QWidget* card = resultCard(run, earlier)) {
        m_verdict->addWidget(card);
        details.prepend(run.verdict());
    } else {
        addNotice(m_verdict, "runVerdict", toneOf(run), run.verdict(), prefaced(run.problem, run.nextStep),
                  m_guide.stepsFor(run));
    }
    if (const QString words = details.join(' ').simplified(); !words.isEmpty())
        m_details->addWidget(label(words));
    if (!run.mapped.empty())
        m_details->addWidget(
            disclosure(tr("The files that were tested"), label(joined(run.mapped, "\n"), Style::Code)));
    // A wrong result must not hide behind another pass.
    if (const Measurement* wrong =
            findIf(run.measurements, [](const Measurement& one) { return one.status == Measurement::Status::Wrong; }))
        m_pass->setCurrentIndex(static_cast<int>(wrong->pass));
    showFigures();
}

void RunView::showFigures() {
    QString sensors;
    for (const Measurement& one : m_run.measurements)
        if (one.tflops)
            sensors = sensorText(one);
    m_tabs->setVisible(!m_run.measurements.empty());
    m_sensors->setVisible(!sensors.isEmpty());
    m_sensors->setText(phrase(tr("%1 under load: %2"), m_run.gpu ? m_run.gpu->name : "GPU", sensors));
    m_chart->present(m_run, m_earlier, static_cast<Pass>(m_pass->currentIndex()));
    fillTable();
}

void RunView::fillTable() {
    QStringList titles{tr("Layer"), tr("Pass"),    tr("Precision"), "TFLOP/s",  tr("Spread"),
                       tr("Gain"),  tr("Of peak"), tr("Compared"),  tr("Check")};
    m_table->setColumnCount(static_cast<int>(titles.size()));
    m_table->setHorizontalHeaderLabels(titles);
    for (const int column : {0, 1, 2, 8})
        m_table->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->setColumnHidden(7, !m_earlier);
    m_table->setRowCount(static_cast<int>(m_run.measurements.size()));
    const auto figure = [](const std::optional<double>& value, double scale, const char* unit) {
        return value ? figureText(*value * scale) + unit : "–";
    };
    int row = 0;
    for (const Measurement& one : m_run.measurements) {
        const Measurement* before = m_earlier ? counterpartOf(one, *m_earlier) : nullptr;
        const QStringList cells{one.layer,
                                titleOf(one.pass),
                                titleOf(one.precision),
                                figure(one.tflops, 1, ""),
                                figure(one.spread, 100, "%"),
                                figure(gainOverFp32(m_run, one), 1, "×"),
                                figure(shareOfPeak(m_run, one), 100, "%"),
                                figure(before != nullptr ? before->tflops : std::nullopt, 1, ""),
                                "  " + checkText(one)};
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem(cells[column]);
            item->setTextAlignment((column >= 3 && column <= 7 ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
            m_table->setItem(row, column, item);
        }
        ++row;
    }
    m_table->resizeColumnsToContents();
}

QPixmap RunView::picture() const {
    return resultPicture(m_run, m_earlier, static_cast<Pass>(m_pass->currentIndex()));
}

} // namespace gui

#pragma once

#include "app/gui/benchmark/run_view.h"
#include "app/gui/page.h"

#include <QCheckBox>
#include <QLineEdit>

namespace gui {

/// Runs the benchmark, and shows, compares and shares the runs that are kept.
class BenchmarkPage : public Page {
    Q_OBJECT
public:
    explicit BenchmarkPage(Guide& guide);

    /// An empty path stands for the machine's own cuDNN.
    void pick(const Path& environment) {
        m_subjects->setCurrentIndex(std::max(0, m_subjects->findData(toText(environment))));
    }
    /// With no GPU it verifies what can be verified without one.
    void start();

private:
    QLayout* controls();
    QWidget* advanced();
    QWidget* savedRunControls();
    QPushButton* saveButton();

    bool hasGpu() const { return m_session.machine() && !m_session.machine()->driver.gpus.empty(); }
    void takeNewLook();
    void listSubjects();
    void listSavedRuns();
    void showChosenRuns();
    void refreshControls();
    void showOverview();
    void finish(const core::GpuRun& run, bool isSaved);
    void save(const QString& ending);

    std::vector<core::GpuRun> m_saved;
    Path m_focus; ///< That of the session, which the picker follows when it changes.
    QComboBox* m_subjects = new QComboBox;
    QComboBox* m_gpus = new QComboBox;
    QLineEdit* m_shape = new QLineEdit;
    QCheckBox* m_quick = new QCheckBox(tr("One layer only, which is quicker"));
    QWidget* m_advanced = nullptr;
    QPushButton* m_start = button({}, "runBenchmark", true);
    QVBoxLayout* m_overview = new QVBoxLayout;
    QLabel* m_outdated = label(tr("An earlier result, which may no longer hold."), Style::Strong);
    Notice* m_noGpu = new Notice("noGpu");
    RunView* m_view = new RunView(m_guide);
    QWidget* m_savedRow = nullptr;
    QComboBox* m_shown = new QComboBox;
    QComboBox* m_compared = new QComboBox;
    QPushButton* m_copy = nullptr;
    QPushButton* m_save = nullptr;
};

} // namespace gui

#include "app/gui/benchmark/benchmark_page.h"

#include "app/gui/benchmark/overview.h"

#include <QtWidgets>

namespace gui {

using namespace core;

BenchmarkPage::BenchmarkPage(Guide& guide) : Page(guide) {
    m_header->addLayout(controls());
    m_savedRow = savedRunControls();
    m_advanced = disclosure(tr("Advanced"), advanced(), false, "advanced");
    for (QWidget* widget : std::initializer_list<QWidget*>{m_noGpu, m_outdated, m_view, m_savedRow})
        m_column->addWidget(widget);
    m_column->addLayout(m_overview);
    m_column->addWidget(m_advanced);
    m_copy = buttonFor({tr("Copy the result card"), "copyCard",
                        [this] { QApplication::clipboard()->setPixmap(m_view->picture()); }, Text::tr("Copied")});
    m_save = saveButton();
    addButtons({m_copy, m_save});
    connect(m_activity, &Activity::runningChanged, this, &BenchmarkPage::refreshControls);
    connect(&m_session, &Session::changed, this, &BenchmarkPage::takeNewLook);
    refreshControls();
}

QLayout* BenchmarkPage::controls() {
    m_subjects->setObjectName("subject");
    m_subjects->setAccessibleName(tr("Whose cuDNN to test"));
    m_gpus->setObjectName("gpu");
    m_gpus->setAccessibleName(tr("The GPU to test"));
    connect(m_start, &QPushButton::clicked, this, &BenchmarkPage::start);
    connect(m_gpus, &QComboBox::activated, this, &BenchmarkPage::showOverview);
    QLabel* title = label(tr("Benchmark"), Style::Title);
    title->setWordWrap(false);
    title->setMinimumWidth(0);
    auto* row = new QHBoxLayout;
    row->setSpacing(gap());
    row->addWidget(title);
    row->addStretch(1);
    for (QComboBox* box : {m_subjects, m_gpus}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setMaximumWidth(fontMetrics().height() * 14);
        row->addWidget(box, 10);
    }
    row->addWidget(m_start);
    return row;
}

QWidget* BenchmarkPage::advanced() {
    m_quick->setObjectName("quick");
    m_shape->setObjectName("shape");
    m_shape->setAccessibleName(tr("Your own layer"));
    m_shape->setPlaceholderText(tr("Your own layer, such as c=64,h=56,k=128"));
    m_shape->setClearButtonEnabled(true);
    connect(m_shape, &QLineEdit::returnPressed, m_start, &QPushButton::click);
    auto* options = new QWidget;
    columnIn(
        options,
        {m_quick, m_shape,
         label(tr("Runs this layer in place of the usual ones. You may add n, w, r, s, stride, pad, groups and name."),
               Style::Faint)});
    return options;
}

QWidget* BenchmarkPage::savedRunControls() {
    auto* whole = new QWidget;
    auto* fields = new QFormLayout(whole);
    fields->setContentsMargins({});
    m_compared->setObjectName("compared");
    for (const auto& [box, title] : {std::pair{m_shown, tr("&Show")}, {m_compared, tr("&Compare with")}}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, &BenchmarkPage::showChosenRuns);
        fields->addRow(title, box);
    }
    return whole;
}

QPushButton* BenchmarkPage::saveButton() {
    QPushButton* made = button(tr("Save"), "export");
    auto* formats = new QMenu(made);
    formats->addAction(tr("The result card, as a picture…"), this, [this] { save("png"); });
    formats->addAction(tr("Every figure, as CSV…"), this, [this] { save("csv"); });
    formats->addAction(tr("Every figure, as JSON…"), this, [this] { save("json"); });
    made->setMenu(formats);
    return made;
}

void BenchmarkPage::takeNewLook() {
    if (!m_session.isCurrent())
        return refreshControls();
    listSubjects();
    const Machine& machine = *m_session.machine();
    m_noGpu->hide();
    if (!hasGpu()) {
        const Finding why = whyDriverFails(machine);
        m_noGpu->present(Tone::Info, tr("There is no GPU to measure."), prefaced(why.summary, why.advice),
                         m_guide.stepsFor(why.advice));
        m_noGpu->addLine(
            tr("Without one, it can still be verified that every file loads, and that cuDNN can prepare its work."),
            Style::Strong);
    }
    if (!m_activity->isRunning() && m_saved.size() != m_session.savedRuns().runs.size())
        listSavedRuns();
    if (!m_session.savedRuns().problems.isEmpty())
        tell(Tone::Info, m_session.savedRuns().problems.join(' '));
    refreshControls();
}

void BenchmarkPage::listSubjects() {
    const Machine& machine = *m_session.machine();
    const Path focus = machine.focus() != nullptr && !machine.trace ? machine.focus()->location() : Path();
    const QString chosen =
        std::exchange(m_focus, focus) != focus ? toText(focus) : m_subjects->currentData().toString();
    m_subjects->clear();
    if (machine.main() != nullptr || machine.programs.empty())
        m_subjects->addItem(tr("This machine's cuDNN"), QString());
    for (const Program& program : machine.programs)
        if (!program.needs.empty())
            m_subjects->addItem(toText(machine.caller.shortened(program.location())), toText(program.location()));
    m_subjects->setCurrentIndex(std::max(0, m_subjects->findData(chosen)));

    const int gpu = m_gpus->currentIndex();
    m_gpus->clear();
    for (const Gpu& one : machine.driver.gpus)
        m_gpus->addItem(phrase("%1: %2", one.index, QString(one.name).remove("NVIDIA ")));
    m_gpus->setCurrentIndex(gpu >= 0 && gpu < m_gpus->count() ? gpu : 0);
}

/// Shows the newest, against the one before it that measured the same on the same card.
void BenchmarkPage::listSavedRuns() {
    m_saved = m_session.savedRuns().runs;
    m_shown->clear();
    m_compared->clear();
    m_compared->addItem(tr("Nothing"));
    for (const GpuRun& run : m_saved) {
        m_shown->addItem(titleOf(run));
        m_compared->addItem(titleOf(run));
        const GpuRun& newest = m_saved.front();
        const bool isOfSameCard = run.gpu && newest.gpu && run.gpu->name == newest.gpu->name;
        if (&run != &newest && m_compared->currentIndex() == 0 && isOfSameCard && typicalRatio(newest, run))
            m_compared->setCurrentIndex(m_compared->count() - 1);
    }
    showChosenRuns();
}

void BenchmarkPage::showChosenRuns() {
    const auto runAt = [this](int index) {
        return index >= 0 ? std::optional(m_saved.at(static_cast<size_t>(index))) : std::nullopt;
    };
    if (const auto shown = runAt(m_shown->currentIndex()))
        m_view->present(*shown, runAt(m_compared->currentIndex() - 1));
    refreshControls();
}

void BenchmarkPage::refreshControls() {
    const bool isIdle = !m_activity->isRunning();
    const bool hasFigures = !m_view->run().measurements.empty();
    m_start->setText(hasGpu() ? tr("&Run benchmark") : tr("&Verify without a GPU"));
    m_start->setEnabled(isIdle && m_session.isCurrent());
    m_subjects->setEnabled(isIdle);
    m_gpus->setEnabled(isIdle);
    m_gpus->setVisible(hasGpu());
    m_advanced->setVisible(hasGpu() && isIdle);
    m_savedRow->setVisible(isIdle && m_saved.size() > (hasFigures ? 1U : 0U));
    const GpuRun& shown = m_view->run();
    const GpuRun* latest = m_session.isCurrent() ? m_session.latestRun(shown.environment) : nullptr;
    const bool hasVerdict = shown.finished || (shown.time.isValid() && shown.hasFailed());
    m_outdated->setVisible(isIdle && hasVerdict && m_session.isCurrent() &&
                           (latest == nullptr || latest->time != shown.time));
    for (QPushButton* sharing : {m_copy, m_save}) {
        sharing->setVisible(hasFigures);
        sharing->setEnabled(isIdle);
    }
    showOverview();
}

void BenchmarkPage::showOverview() {
    clear(m_overview);
    if (m_activity->isRunning() || !m_session.machine())
        return;
    const std::vector<Gpu>& gpus = m_session.machine()->driver.gpus;
    const auto picked = static_cast<size_t>(std::max(0, m_gpus->currentIndex()));
    m_overview->addWidget(benchmarkOverview(picked < gpus.size() ? &gpus[picked] : nullptr, m_saved));
}

void BenchmarkPage::start() {
    if (m_activity->isRunning())
        return;
    std::vector<probe::Layer> layers;
    if (const Expected<> added = m_shape->text().trimmed().isEmpty() ? Expected<>() : addLayer(layers, m_shape->text());
        !added)
        return m_notice->present(Tone::Bad, added.error().cause, added.error().nextStep,
                                 {{tr("Use the usual layers"), "usualLayers", [this] {
                                       m_shape->clear();
                                       start();
                                   }}});
    m_notice->hide();
    scrollToTop();
    const GpuRequest::Kind timed = m_quick->isChecked() ? GpuRequest::Kind::Quick : GpuRequest::Kind::Benchmark;
    GpuRequest request = m_view->liveRequest(hasGpu() ? timed : GpuRequest::Kind::Verify, m_activity);
    request.layers = layers;
    request.gpu = std::max(0, m_gpus->currentIndex());
    const Path subject = m_subjects->currentData().toString().toStdString();
    const ScanOptions options =
        m_session.optionsFor(subject.empty() ? nullptr : m_session.machine()->programAt(subject));

    struct Finished {
        GpuRun run;
        Expected<> keeping;
    };
    const auto work = [options, request](const Monitor& monitor) -> Expected<Finished> {
        const GpuRun run = TRY(verify(options, request, monitor));
        return Finished{run, keepRun(run, currentCaller())};
    };
    m_activity->start(tr("Starting"), work, [this](const Expected<Finished>& finished) {
        if (!finished)
            return report(finished.error(), {.unchanged = [this] { start(); }});
        if (!finished->keeping)
            report(finished->keeping.error());
        finish(finished->run, finished->keeping && !finished->run.measurements.empty());
    });
}

void BenchmarkPage::finish(const GpuRun& run, bool isSaved) {
    m_session.noteRun(run, isSaved);
    if (isVisible())
        m_start->setFocus(); // It lost that while it was disabled.
    if (isSaved)
        return listSavedRuns();
    m_noGpu->hide(); // The run's own verdict says the same.
    m_shown->setCurrentIndex(-1);
    m_view->present(run);
    refreshControls();
}

void BenchmarkPage::save(const QString& ending) {
    QFileDialog dialog(this, tr("Save"), "cudnn-benchmark." + ending, "*." + ending);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    if (dialog.exec() != QDialog::Accepted)
        return;
    QByteArray bytes = ending == "csv" ? asCsv(m_view->run()) : asJsonFile(m_view->run());
    if (ending == "png") {
        QBuffer image;
        m_view->picture().save(&image, "PNG");
        bytes = image.data();
    }
    const Path file = dialog.selectedFiles().front().toStdString();
    if (const Expected<> saved = saveFile(file, bytes); !saved)
        return report(saved.error(), {.unchanged = [this, ending] { save(ending); }});
    tell(Tone::Good, phrase(tr("Saved as %1."), file));
}

} // namespace gui

#include "app/gui/widgets/activity.h"

namespace gui {
namespace {

bool hasEnded(const std::future<void>& task) {
    return task.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace

Activity::Activity() {
    setProperty("card", true);

    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    m_amount->setWordWrap(false);
    auto* words = new QHBoxLayout;
    words->addWidget(m_title, 1);
    words->addWidget(m_amount);
    auto* column = new QVBoxLayout;
    column->addLayout(words);
    column->addWidget(m_bar);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(margin());
    row->addLayout(column, 1);
    row->addWidget(m_cancel);
    connect(m_cancel, &QPushButton::clicked, this, &Activity::cancel);
    hide();
}

Activity::~Activity() {
    cancel();
    m_tasks.clear(); // This waits for each.
}

void Activity::cancel() {
    if (m_cancelled)
        *m_cancelled = true;
    m_cancel->setEnabled(false);
}

Activity::Flag Activity::begin(const QString& title) {
    cancel();
    m_cancelled = std::make_shared<std::atomic<bool>>(false);
    m_counted = false;
    m_isChange = false;
    m_cancel->setEnabled(true);
    showProgress({title});
    setHidden(m_unseen);
    Q_EMIT runningChanged();
    return m_cancelled;
}

void Activity::abandon() {
    cancel();
    if (isRunning())
        end();
}

bool Activity::hasThreads() const {
    return !std::ranges::all_of(m_tasks, hasEnded);
}

core::Expected<> Activity::launch(const std::function<void()>& task) {
    std::erase_if(m_tasks, hasEnded);
    return core::guarded([&]() -> core::Expected<> {
        m_tasks.push_back(std::async(std::launch::async, task));
        return {};
    });
}

void Activity::end() {
    m_cancelled.reset();
    hide();
    Q_EMIT runningChanged();
}

core::Monitor Activity::monitorFor(const Flag& cancelled) {
    const auto last = std::make_shared<std::pair<QString, QElapsedTimer>>();
    const auto report = [this, cancelled, last](const core::Progress& progress) {
        if (progress.activity == last->first && !last->second.hasExpired(80))
            return;
        last->first = progress.activity;
        last->second.start();
        QMetaObject::invokeMethod(this, [this, cancelled, progress] {
            if (cancelled == m_cancelled)
                showProgress(progress);
        });
    };
    const auto log = [this, cancelled](const QString& lines) {
        QMetaObject::invokeMethod(this, [this, cancelled, lines] {
            if (cancelled == m_cancelled)
                Q_EMIT logged(lines);
        });
    };
    return {.report = report, .isCancelled = [cancelled] { return cancelled->load(); }, .log = log};
}

void Activity::showProgress(const core::Progress& progress) {
    m_title->setText(progress.activity + "…");
    if (m_counted)
        return;
    m_amount->setText(m_pace.describe(progress));
    m_bar->setRange(0, progress.totalBytes > 0 ? 1000 : 0);
    m_bar->setValue(progress.totalBytes > 0 ? static_cast<int>(progress.doneBytes * 1000 / progress.totalBytes) : 0);
}

void Activity::showCount(int done, int total) {
    m_counted = total > 0;
    m_amount->setText(m_counted ? phrase(tr("%1 of %2"), done, total) : QString());
    m_bar->setRange(0, total);
    m_bar->setValue(done);
}

} // namespace gui

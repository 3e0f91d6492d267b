#include "app/gui/widgets/activity.h"

#include <QPromise>

namespace gui {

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
    // Abandoned work that cannot be cancelled must not keep the next from starting.
    m_threads.setMaxThreadCount(std::numeric_limits<int>::max());
    hide();
}

Activity::~Activity() {
    cancel();
}

void Activity::cancel() {
    if (isRunning())
        m_watcher->cancel();
    m_cancel->setEnabled(false);
}

void Activity::run(const QString& title, const std::function<void(const core::Monitor&)>& work,
                   const std::function<void()>& done) {
    cancel();
    auto* watcher = new QFutureWatcher<void>(this);
    m_watcher = watcher;
    // Cancelled work finishes too, and its result then says what became of the change.
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, done] {
        watcher->deleteLater();
        if (watcher != m_watcher)
            return;
        end();
        done();
    });
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    watcher->setFuture(promise->future());

    m_counted = false;
    m_isChange = false;
    m_cancel->setEnabled(true);
    showProgress({title});
    setHidden(m_unseen);
    Q_EMIT runningChanged();
    m_threads.start([promise, work, monitor = monitorFor(watcher)] {
        work(monitor);
        promise->finish();
    });
}

void Activity::abandon() {
    cancel();
    if (isRunning())
        end();
}

void Activity::end() {
    m_watcher.clear();
    hide();
    Q_EMIT runningChanged();
}

core::Monitor Activity::monitorFor(QFutureWatcher<void>* watcher) {
    const auto whileAwaited = [this, watcher](const std::function<void()>& show) {
        QMetaObject::invokeMethod(this, [this, watcher, show] {
            if (watcher == m_watcher)
                show();
        });
    };
    const auto last = std::make_shared<std::pair<QString, QElapsedTimer>>();
    const auto report = [=, this](const core::Progress& progress) {
        if (progress.activity == last->first && !last->second.hasExpired(80))
            return;
        last->first = progress.activity;
        last->second.start();
        whileAwaited([=, this] { showProgress(progress); });
    };
    return {.report = report,
            .isCancelled = [future = watcher->future()] { return future.isCanceled(); },
            .log = [=, this](const QString& lines) { whileAwaited([=, this] { Q_EMIT logged(lines); }); },
            .warn = [=, this](const QString& warning) { whileAwaited([=, this] { Q_EMIT warned(warning); }); }};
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

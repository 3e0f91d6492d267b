#pragma once

#include "app/gui/widgets/parts.h"
#include "core/base/monitor.h"

#include <QFutureWatcher>
#include <QPointer>
#include <QProgressBar>
#include <QThreadPool>

namespace gui {

/// Runs long work off the event loop, and shows its progress and a Cancel button while it lasts.
class Activity : public QFrame {
    Q_OBJECT
public:
    Activity();
    ~Activity() override;

    /// `work` takes a monitor, runs on another thread and returns an Expected; `done` takes that on this thread. An
    /// exception arrives there as an error. Starting again cancels what is running, and drops its result.
    template <class Work, class Done>
    void start(const QString& title, Work work, const Done& done) {
        using Result = decltype(work(core::Monitor()));
        const auto result = std::make_shared<std::optional<Result>>();
        run(
            title, [=](const core::Monitor& monitor) { *result = core::guarded([&] { return work(monitor); }); },
            [=] { done(**result); });
    }

    /// The same for work that changes the machine, which the window does not close on without asking.
    template <class Work, class Done>
    void startChange(const QString& title, Work work, const Done& done) {
        start(title, std::move(work), done);
        m_isChange = true;
        Q_EMIT runningChanged(); // Whoever heard it start took it for other work.
    }

    bool isChanging() const { return isRunning() && m_isChange; }
    bool isRunning() const { return m_watcher != nullptr; }
    void cancel();
    /// Cancels, and drops the result.
    void abandon();
    /// Whether destroying it now would have to wait, as for a scan, which cannot be cancelled.
    bool hasThreads() const { return m_threads.activeThreadCount() > 0; }
    /// For work that is not worth showing.
    void workUnseen() { m_unseen = true; }
    void setCancelTitle(const QString& title) { m_cancel->setText(title); }
    /// For work that is counted in steps rather than bytes.
    void showCount(int done, int total);

Q_SIGNALS:
    void runningChanged();
    void logged(const QString& lines);
    void warned(const QString& warning);

private:
    void run(const QString& title, const std::function<void(const core::Monitor&)>& work,
             const std::function<void()>& done);
    void end();
    core::Monitor monitorFor(QFutureWatcher<void>* watcher);
    void showProgress(const core::Progress& progress);

    QLabel* m_title = label({}, Style::Strong);
    QLabel* m_amount = label({}, Style::Faint);
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_cancel = button(tr("Cancel"), "cancelWork");
    core::Pace m_pace;
    QPointer<QFutureWatcher<void>> m_watcher; ///< Of the work whose result is awaited.
    bool m_unseen = false, m_counted = false, m_isChange = false;
    QThreadPool m_threads; ///< Last, so that its threads are waited for first.
};

} // namespace gui

#pragma once

#include "app/gui/widgets/parts.h"
#include "core/base/monitor.h"

#include <QProgressBar>
#include <future>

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
        const auto cancelled = begin(title);
        const core::Monitor monitor = monitorFor(cancelled);
        using Result = decltype(work(monitor));
        const auto deliver = [=, this](Result result) {
            const auto finish = [=, this, shared = std::make_shared<Result>(std::move(result))] {
                if (cancelled != m_cancelled)
                    return;
                end();
                done(*shared);
            };
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        };
        if (const core::Expected<> started = launch([=] { deliver(core::guarded([&] { return work(monitor); })); });
            !started)
            deliver(tl::unexpected(started.error()));
    }

    /// The same for work that changes the machine, which the window does not close on without asking.
    template <class Work, class Done>
    void startChange(const QString& title, Work work, const Done& done) {
        start(title, std::move(work), done);
        m_isChange = true;
    }

    bool isChanging() const { return isRunning() && m_isChange; }
    bool isRunning() const { return m_cancelled != nullptr; }
    void cancel();
    /// Cancels, and drops the result.
    void abandon();
    /// Whether destroying it now would have to wait, as for a scan, which cannot be cancelled.
    bool hasThreads() const;
    /// For work that is not worth showing.
    void workUnseen() { m_unseen = true; }
    void setCancelTitle(const QString& title) { m_cancel->setText(title); }
    /// For work that is counted in steps rather than bytes.
    void showCount(int done, int total);

Q_SIGNALS:
    void runningChanged();
    void logged(const QString& lines);

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    Flag begin(const QString& title);
    core::Expected<> launch(const std::function<void()>& task);
    void end();
    core::Monitor monitorFor(const Flag& cancelled);
    void showProgress(const core::Progress& progress);

    QLabel* m_title = label({}, Style::Strong);
    QLabel* m_amount = label({}, Style::Faint);
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_cancel = button(tr("Cancel"), "cancelWork");
    core::Pace m_pace;
    Flag m_cancelled;
    bool m_unseen = false, m_counted = false, m_isChange = false;
    std::vector<std::future<void>> m_tasks;
};

} // namespace gui

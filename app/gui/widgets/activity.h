#pragma once

#include "app/gui/widgets/parts.h"
#include "core/base/monitor.h"

#include <QProgressBar>
#include <QtConcurrentRun>

namespace gui {

/// Runs long work off the event loop, and shows its progress and a Cancel button while it lasts.
class Activity : public QFrame {
    Q_OBJECT
public:
    Activity();
    ~Activity() override;

    /// `work` takes a monitor and runs on another thread; `done` takes its result on this one. Starting again cancels
    /// what is running, and drops its result.
    template <class Work, class Done>
    void start(const QString& title, Work work, Done done) {
        const auto cancelled = begin(title);
        const core::Monitor monitor = monitorFor(cancelled);
        std::ignore = QtConcurrent::run(&m_pool, [=, this] {
            auto result = std::make_shared<decltype(work(monitor))>(work(monitor));
            QMetaObject::invokeMethod(this, [=, this] {
                if (cancelled != m_cancelled)
                    return;
                end();
                done(*result);
            });
        });
    }

    bool isRunning() const { return m_cancelled != nullptr; }
    void cancel();
    /// For work that is not worth showing.
    void workUnseen() { m_unseen = true; }
    /// For work that is counted in steps rather than bytes.
    void showCount(int done, int total);

Q_SIGNALS:
    void runningChanged();

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    Flag begin(const QString& title);
    void end();
    core::Monitor monitorFor(const Flag& cancelled);
    void showProgress(const core::Progress& progress);

    QLabel* m_title = label({}, Style::Strong);
    QLabel* m_amount = label({}, Style::Faint);
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_cancel = button(tr("Cancel"), "cancelWork");
    core::Pace m_pace;
    Flag m_cancelled;
    bool m_unseen = false, m_counted = false;
    QThreadPool m_pool;
};

} // namespace gui

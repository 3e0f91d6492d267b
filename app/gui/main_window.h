#pragma once

#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/history_page.h"
#include "app/gui/status/status_page.h"

#include <QButtonGroup>
#include <QPointer>
#include <QStackedWidget>

namespace gui {

/// The pages, and in their place the wizard or a repair while one is under way.
class MainWindow : public QWidget {
    Q_OBJECT
public:
    explicit MainWindow(const core::ScanOptions& options = {}, const core::Servers& servers = {});
    ~MainWindow() override;

    /// Starts the wizard, as soon as the machine has been looked at.
    void install(const std::vector<Path>& files);
    void installIfAbsent();
    /// Shows the plan of a repair in the same way, if there is anything to cure.
    void repair();

Q_SIGNALS:
    /// Every text is set once, so another language takes another window.
    void languageChanged();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* sidebar();
    void showPage(int index);
    template <class Task>
    void beginTask(Task* task);

    Session m_session;
    QButtonGroup* m_navigation = new QButtonGroup(this);
    QStackedWidget* m_pages = new QStackedWidget;
    StatusPage* m_status = new StatusPage(m_session);
    BenchmarkPage* m_benchmark = new BenchmarkPage(m_session);
    QPointer<QWidget> m_task;
    std::function<void()> m_afterScan;
};

} // namespace gui

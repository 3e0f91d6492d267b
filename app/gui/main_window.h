#pragma once

#include "app/gui/guide.h"

#include <QStackedWidget>

namespace gui {

class BenchmarkPage;
class Page;
class ProgramsPage;
class Sidebar;
class Task;

/// The pages, and in their place a task while one is under way.
class MainWindow : public QWidget, public Navigator {
    Q_OBJECT
public:
    explicit MainWindow(const core::ScanOptions& options = {}, const core::Servers& servers = {});
    ~MainWindow() override;

    void showPage(PageName page) override;
    void open(const std::vector<Path>& paths) override;
    void setUp() override;
    void install(const InstallPreset& preset) override;
    void installFramework(const std::string& module) override;
    void repair(const RepairPreset& preset, const std::optional<core::ScanOptions>& subject) override;
    void change(const ChangeRecipe& recipe) override;
    void addToolkit(const Path& folder) override;
    void examine(const Path& subject) override;
    void offerToTrace(const QString& command) override;
    void test(const std::optional<Path>& environment) override;

    void installIfAbsent();
    void repairIfBroken();
    /// Carries on with a repair of the driver that had to wait for a restart.
    void testRepairedDriver();

Q_SIGNALS:
    /// Every text is set once, so another language takes another window.
    void languageChanged();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What the screen leaves a window, beside a panel and a title bar.
    QSize room() const;
    /// It starts small, and grows once if Status has more to show.
    void growToFit();
    Page* currentPage() const;
    /// Null if the machine is not being changed.
    Activity* changeUnderWay() const;
    /// Ends any task, and goes on at once or, during a change, when that has ended and its page is closed.
    void leaveTask(const std::function<void()>& goOn);
    /// Makes the task as soon as the machine has been looked at.
    void beginTask(const std::function<Task*()>& make);
    void endTask();
    void goBack();
    void askWhetherToStop(Activity* change);

    Session m_session;
    Guide m_guide{m_session, *this, this};
    Sidebar* m_sidebar;
    QStackedWidget* m_pages = new QStackedWidget;
    ProgramsPage* m_programs;
    BenchmarkPage* m_benchmark;
    QPointer<Task> m_task;
    std::function<void()> m_afterTask;
    std::unique_ptr<Activity> m_opening = std::make_unique<Activity>();
};

} // namespace gui

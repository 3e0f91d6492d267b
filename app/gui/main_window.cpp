#include "app/gui/main_window.h"

#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/history_page.h"
#include "app/gui/installed_page.h"
#include "app/gui/journey.h"
#include "app/gui/programs/programs_page.h"
#include "app/gui/settings_page.h"
#include "app/gui/sidebar.h"
#include "app/gui/status/status_page.h"
#include "app/gui/tasks/framework_page.h"
#include "app/gui/tasks/goal_page.h"
#include "app/gui/tasks/repair_page.h"
#include "app/gui/wizard/wizard.h"
#include "core/workflows/dropped_path.h"
#include "core/workflows/system_packages.h"

#include <QtWidgets>

namespace gui {

using core::DroppedPath;

MainWindow::MainWindow(const core::ScanOptions& options, const core::Servers& servers)
    : m_session(options, servers), m_sidebar(new Sidebar), m_programs(new ProgramsPage(m_guide)),
      m_benchmark(new BenchmarkPage(m_guide)) {
    setWindowTitle("cuDNN Setup");
    setWindowIcon(applicationIcon(128));
    setAcceptDrops(true);
    m_opening->workUnseen();
    // A 1080p screen at 200% has 960 by 540 of these, less its panel and the title bar.
    const int line = fontMetrics().height();
    setMinimumSize(QSize(line * 48, line * 26).boundedTo(room()));
    resize(QSize(line * 68, line * 31).boundedTo(room()));

    auto* settings = new SettingsPage(m_guide);
    for (Page* page : std::initializer_list<Page*>{new StatusPage(m_guide), m_programs, new InstalledPage(m_guide),
                                                   m_benchmark, new HistoryPage(m_guide), settings})
        m_pages->addWidget(page);
    m_pages->setContentsMargins(margin() * 2, margin(), gap() / 2, margin());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sidebar);
    row->addWidget(m_pages, 1);

    connect(new QShortcut(Qt::CTRL | Qt::Key_Q, this), &QShortcut::activated, this, &QWidget::close);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &MainWindow::goBack);
    connect(m_sidebar, &Sidebar::chosen, this, &MainWindow::showPage);
    connect(settings, &SettingsPage::languageChanged, this, &MainWindow::languageChanged);
    connect(&m_session, &Session::failed, this, [this](const core::Error& error) {
        currentPage()->report(error, {.unchanged = [this] { m_session.scan(); }});
    });
    showPage(PageName::Status);
    m_pages->setFocus(); // Or the sidebar's first entry would have it, whichever page is opened.
    m_session.scan();
    m_session.afterLook(this, [this, first = size()] {
        if (size() == first) // Or the user has chosen a size.
            growToFit();
    });
}

QSize MainWindow::room() const {
    const int line = fontMetrics().height();
    return screen()->availableSize() - QSize(line, line * 3);
}

void MainWindow::growToFit() {
    // What has only just been added is shown, and gets its size, in the next round of events.
    QTimer::singleShot(0, this, [this] {
        const int wanted = std::min(height() + currentPage()->heightOutOfSight(), fontMetrics().height() * 40);
        resize(QSize(width(), wanted).boundedTo(room()));
    });
}

MainWindow::~MainWindow() {
    // The pages refer to the session, which as a member would go before them.
    delete m_pages;
}

Page* MainWindow::currentPage() const {
    return qobject_cast<Page*>(m_pages->currentWidget());
}

void MainWindow::showPage(PageName page) {
    leaveTask([this, page] {
        m_sidebar->mark(page);
        m_pages->setCurrentIndex(static_cast<int>(page));
    });
}

void MainWindow::goBack() {
    if (m_task)
        m_task->goBack();
    else if (!currentPage()->isBusy()) // Or its work would go on out of sight.
        showPage(PageName::Status);
}

void MainWindow::leaveTask(const std::function<void()>& goOn) {
    if (m_task && m_task->isChanging()) {
        m_afterTask = goOn;
        return m_task->tell(Tone::Info, tr("That will be opened when this change is done."));
    }
    m_afterTask = {};
    if (m_task)
        endTask();
    goOn();
}

void MainWindow::beginTask(const std::function<Task*()>& make) {
    leaveTask([this, make] {
        m_session.afterLook(this, [this, make] {
            if (m_task) // Another was asked for during the same look.
                return beginTask(make);
            m_task = make();
            m_pages->setCurrentIndex(m_pages->addWidget(m_task));
            m_sidebar->setEntriesEnabled(false);
            connect(m_task, &Task::closed, this, &MainWindow::endTask);
        });
    });
}

void MainWindow::endTask() {
    m_pages->setCurrentIndex(static_cast<int>(m_sidebar->marked()));
    m_task->disconnect(this);
    m_pages->removeWidget(m_task);
    m_task->retire();
    m_task.clear();
    m_sidebar->setEntriesEnabled(true);
    m_session.reload();
    if (m_afterTask)
        std::exchange(m_afterTask, {})();
}

void MainWindow::setUp() {
    beginTask([this] { return new GoalPage(m_guide); });
}

void MainWindow::install(const InstallPreset& preset) {
    beginTask([this, preset] { return new Wizard(m_guide, preset); });
}

void MainWindow::installFramework(const std::string& module) {
    beginTask([this, module] { return new FrameworkPage(m_guide, module); });
}

void MainWindow::repair(const RepairPreset& preset, const std::optional<core::ScanOptions>& subject) {
    leaveTask([=, this] {
        if (subject)
            m_session.lookAt(*subject);
        beginTask([this, preset] {
            auto* page = new RepairPage(m_guide, preset);
            page->start();
            return page;
        });
    });
}

void MainWindow::change(const ChangeRecipe& recipe) {
    beginTask([this, recipe] {
        auto* page = new ChangePage(m_guide, recipe);
        page->start();
        return page;
    });
}

void MainWindow::installIfAbsent() {
    m_session.afterLook(this, [this] {
        if (const Leg leg = nextLeg(m_session.checkup()); leg == Leg::SetUp || leg == Leg::InstallCudnn)
            stepFor(leg, m_session.checkup(), m_guide).take();
    });
}

void MainWindow::repairIfBroken() {
    m_session.afterLook(this, [this] {
        if (hasCurable(m_session.findings()))
            repair({}, {});
    });
}

void MainWindow::testRepairedDriver() {
    m_session.afterLook(this, [this] {
        if (!hasErrors(m_session.findings()) && !untestedDriverChange(*m_session.machine()).empty())
            test({});
    });
}

void MainWindow::addToolkit(const Path& folder) {
    const auto work = [folder](const core::Monitor&) { return core::addToolkit(core::currentCaller(), folder); };
    m_opening->start({}, work, [this](const Expected<Path>& root) {
        if (!root)
            return currentPage()->report(root.error());
        if (const auto* wizard = qobject_cast<Wizard*>(m_task)) {
            InstallPreset preset = wizard->preset();
            preset.toolkit = *root;
            return install(preset);
        }
        // Where it is one of several, nothing changes until it is made the default, which that page offers.
        const bool isOneOfSeveral = m_session.machine() && !m_session.machine()->toolkits.empty();
        showPage(isOneOfSeveral ? PageName::Installed : m_sidebar->marked());
        m_session.reload();
    });
}

void MainWindow::examine(const Path& subject) {
    leaveTask([this, subject] {
        showPage(PageName::Programs);
        m_programs->examine(subject);
    });
}

void MainWindow::offerToTrace(const QString& command) {
    showPage(PageName::Programs);
    m_programs->offerToTrace(command);
}

void MainWindow::test(const std::optional<Path>& environment) {
    showPage(PageName::Benchmark);
    m_session.afterLook(this, [this, environment] {
        if (environment)
            m_benchmark->pick(*environment);
        m_benchmark->start();
    });
}

void MainWindow::open(const std::vector<Path>& paths) {
    const auto work = [first = paths.front()](const core::Monitor&) -> Expected<DroppedPath> {
        return core::recognise(first);
    };
    m_opening->start({}, work, [this, paths](const Expected<DroppedPath>& opened) {
        if (!opened)
            return currentPage()->report(opened.error());
        switch (opened->kind) {
        case DroppedPath::Kind::Release:
            if (!m_task || !m_task->takeFiles(paths))
                install({.files = paths});
            return;
        case DroppedPath::Kind::Toolkit:
            return addToolkit(opened->path);
        case DroppedPath::Kind::Program:
            return examine(opened->path);
        case DroppedPath::Kind::Log:
            showPage(PageName::Programs);
            m_programs->explainFile(opened->path);
        }
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    std::vector<Path> paths;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths.emplace_back(url.toLocalFile().toStdString());
    if (!paths.empty())
        return open(paths);
    if (event->mimeData()->hasUrls())
        return currentPage()->tell(Tone::Info, tr("That is not a file on this machine."),
                                   tr("Save it here first, and drop the saved file."));
    showPage(PageName::Programs);
    m_programs->explainText(event->mimeData()->text());
}

void MainWindow::changeEvent(QEvent* event) {
    // The user may be back from a terminal, in which they have changed something.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !m_task)
        m_session.refresh();
    QWidget::changeEvent(event);
}

Activity* MainWindow::changeUnderWay() const {
    const QList<Activity*> activities = findChildren<Activity*>();
    Activity* const* change = core::findIf(activities, std::mem_fn(&Activity::isChanging));
    return change != nullptr ? *change : nullptr;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    Activity* change = changeUnderWay();
    event->setAccepted(change == nullptr);
    if (change != nullptr)
        askWhetherToStop(change);
}

void MainWindow::askWhetherToStop(Activity* change) {
    auto* question =
        new QMessageBox(QMessageBox::Warning, windowTitle(), tr("A change is under way."), QMessageBox::NoButton, this);
    question->setInformativeText(
        tr("If you stop it, what it has done so far is put back. A change that is too far along is finished first."));
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* wait = question->addButton(tr("Keep waiting"), QMessageBox::RejectRole);
    QPushButton* stop = question->addButton(tr("Stop and close"), QMessageBox::DestructiveRole);
    wait->setObjectName("keepWaiting");
    stop->setObjectName("stopAndClose");
    question->setDefaultButton(wait);
    connect(change, &Activity::runningChanged, question, &QMessageBox::close);
    connect(stop, &QPushButton::clicked, change, [this, change] {
        connect(change, &Activity::runningChanged, this, &QWidget::close, Qt::QueuedConnection);
        change->cancel();
    });
    question->open();
}

} // namespace gui

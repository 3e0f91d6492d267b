#include "app/gui/main_window.h"

#include "app/gui/explain_page.h"
#include "app/gui/programs_page.h"
#include "app/gui/settings_page.h"
#include "app/gui/status/repair_page.h"
#include "app/gui/wizard/wizard.h"

#include <QDropEvent>
#include <QMimeData>
#include <QShortcut>

namespace gui {
namespace {

std::vector<Path> localFilesIn(const QMimeData& data) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files.emplace_back(url.toLocalFile().toStdString());
    return files;
}

} // namespace

MainWindow::MainWindow(const core::ScanOptions& options, const core::Servers& servers) : m_session(options, servers) {
    setWindowTitle("cuDNN Setup");
    setWindowIcon(applicationIcon(128));
    setAcceptDrops(true);
    resize(1100, 660);
    auto* programs = new ProgramsPage(m_session);
    auto* explain = new ExplainPage(m_session);
    auto* settings = new SettingsPage;
    for (QWidget* page : std::initializer_list<QWidget*>{m_status, programs, explain, m_benchmark,
                                                         new HistoryPage(m_session), settings})
        m_pages->addWidget(page);
    m_pages->setContentsMargins(26, 22, 26, 18);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(sidebar());
    row->addWidget(m_pages, 1);

    connect(new QShortcut(Qt::CTRL | Qt::Key_Q, this), &QShortcut::activated, this, &QWidget::close);
    connect(m_navigation, &QButtonGroup::idClicked, this, &MainWindow::showPage);
    connect(m_status, &StatusPage::installWanted, this, [this] { install({}); });
    connect(m_status, &StatusPage::repairWanted, this, &MainWindow::repair);
    connect(explain, &ExplainPage::repairWanted, this, &MainWindow::repair);
    connect(programs, &ProgramsPage::focused, this, [this] { showPage(0); });
    connect(settings, &SettingsPage::languageChanged, this, &MainWindow::languageChanged);
    connect(m_status, &StatusPage::benchmarkWanted, this, [this] {
        showPage(m_pages->indexOf(m_benchmark));
        m_benchmark->start();
    });
    connect(&m_session, &Session::changed, this, [this] {
        if (m_afterScan && !m_session.isScanning())
            std::exchange(m_afterScan, nullptr)();
    });
    showPage(0);
    m_session.scan();
}

MainWindow::~MainWindow() {
    // The pages refer to the machine, which as a member would go before them.
    delete m_pages;
}

QWidget* MainWindow::sidebar() {
    auto* frame = new QFrame;
    frame->setObjectName("sidebar");
    frame->setFixedWidth(fontMetrics().height() * 12);
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon(fontMetrics().height() * 2));
    auto* brand = new QHBoxLayout;
    brand->setSpacing(8);
    brand->addWidget(icon);
    brand->addWidget(label("cuDNN Setup", Style::Heading), 1);
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(12, 22, 12, 16);
    column->setSpacing(2);
    column->addLayout(brand);
    column->addSpacing(18);
    for (const auto& [title, name] : {std::pair{tr("S&tatus"), "showStatus"},
                                      {tr("En&vironments"), "showPrograms"},
                                      {tr("E&xplain an error"), "showExplain"},
                                      {tr("Bench&mark"), "showBenchmark"},
                                      {tr("&History"), "showHistory"},
                                      {tr("Settin&gs"), "showSettings"}}) {
        QPushButton* entry = button(title, name);
        entry->setCheckable(true);
        entry->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        m_navigation->addButton(entry, static_cast<int>(m_navigation->buttons().size()));
        column->addWidget(entry);
    }
    column->addStretch();
    column->addWidget(
        label(phrase(tr("Version %1. Not made or endorsed by NVIDIA."), CUDNN_SETUP_VERSION), Style::Faint));
    return frame;
}

void MainWindow::showPage(int index) {
    m_navigation->button(index)->setChecked(true);
    m_pages->setCurrentIndex(index);
}

template <class Task>
void MainWindow::beginTask(Task* task) {
    showPage(0);
    m_task = task;
    m_pages->setCurrentIndex(m_pages->addWidget(task));
    const auto enableNavigation = [this](bool enabled) {
        for (QAbstractButton* entry : m_navigation->buttons())
            entry->setEnabled(enabled);
    };
    enableNavigation(false);
    connect(task, &Task::closed, this, [=, this] {
        showPage(0);
        task->deleteLater();
        m_task.clear();
        enableNavigation(true);
        m_session.scan();
    });
}

void MainWindow::install(const std::vector<Path>& files) {
    if (auto* wizard = qobject_cast<Wizard*>(m_task))
        wizard->offerFiles(files);
    else if (m_session.isScanning())
        m_afterScan = [=, this] { install(files); };
    // With no toolkit, the status page says what to do.
    else if (!m_task && m_session.machine() && !m_session.machine()->toolkits.empty())
        beginTask(new Wizard(m_session, files));
}

void MainWindow::repair() {
    if (m_session.isScanning())
        m_afterScan = [this] { repair(); };
    else if (!m_task && core::anyOf(m_session.findings(), [](const core::Finding& one) { return one.isCurable(); }))
        beginTask(new RepairPage(m_session, m_status->unticked()));
}

void MainWindow::installIfAbsent() {
    m_afterScan = [this] {
        if (m_session.machine() && m_session.machine()->main() == nullptr)
            install({});
    };
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    install(localFilesIn(*event->mimeData()));
}

} // namespace gui

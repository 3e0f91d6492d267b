#include "tests/gui/driver.h"

#include "tests/gui/flaws.h"
#include "translations/load.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace test {
namespace {

// Read before the sandbox replaces the environment. The folder must lie in the build folder, which the sandbox has.
const QString shotFolder = qEnvironmentVariable("CUDNN_SETUP_SHOTS");
const int patience = 90'000;

QString textsOf(const QWidget& area) {
    QStringList texts;
    for (const QLabel* label : area.findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    return texts.join('\n');
}

bool isInCardWith(const QWidget* widget, const QString& words) {
    while (widget != nullptr && !widget->property("card").toBool())
        widget = widget->parentWidget();
    return widget != nullptr && textsOf(*widget).contains(words);
}

/// Answers the next file dialog. Returns the timer that waits for it.
std::unique_ptr<QTimer> answerDialog(const Path& path) {
    auto timer = std::make_unique<QTimer>();
    timer->callOnTimeout([path] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(core::toText(path));
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    timer->start(20);
    return timer;
}

/// The C library would change every thread, and Qt's own would then have no way back.
void setIdentity(uid_t id) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> sets{};
    syscall(SYS_capget, &header, sets.data());
    for (auto& set : sets)
        set.effective = set.permitted;
    const bool done = syscall(SYS_capset, &header, sets.data()) == 0 && prctl(PR_SET_KEEPCAPS, 1) == 0 &&
                      syscall(SYS_setresgid, id, id, id) == 0 && syscall(SYS_setresuid, id, id, id) == 0 &&
                      prctl(PR_SET_DUMPABLE, 1) == 0;
    if (!done)
        std::abort();
}

} // namespace

Driver::Driver(const core::Servers& servers) : window({}, servers) {
    window.resize(screenRoom);
    window.show();
    std::ignore = QTest::qWaitForWindowActive(&window);
}

QWidget* Driver::waitForWidget(const char* name, const QString& within) {
    QWidget* found = nullptr;
    const auto isThere = [&] {
        // What has only just been shown has no size yet. Each round lays out one level more.
        for (int level = 0; level < 10; ++level)
            QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (QWidget* one : window.findChildren<QWidget*>(name))
            if (found == nullptr && one->isVisible() && one->isEnabled() &&
                (within.isEmpty() || isInCardWith(one, within)))
                found = one;
        return found != nullptr;
    };
    if (!QTest::qWaitFor(isThere, patience))
        qInfo("There is no %s. The window shows:\n%s", name, qPrintable(textsOf(window)));
    return found;
}

bool Driver::has(const char* name) const {
    return std::ranges::any_of(window.findChildren<QWidget*>(name), std::mem_fn(&QWidget::isVisible));
}

bool Driver::click(const char* name, const QString& within) {
    auto* button = find<QAbstractButton>(name, within);
    ++clicks;
    if (button != nullptr)
        QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    return button != nullptr;
}

bool Driver::choose(const char* name, const Path& path) {
    const auto answering = answerDialog(path);
    const bool wasThere = click(name);
    window.activateWindow();
    return wasThere;
}

bool Driver::pick(const char* name, int entry, const Path& path) {
    const auto answering = answerDialog(path);
    auto* button = find<QPushButton>(name);
    if (button != nullptr)
        button->menu()->actions().at(entry)->trigger();
    return button != nullptr;
}

void Driver::drop(const Path& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(core::toText(path))});
    QDragEnterEvent entering({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &entering);
    if (entering.isAccepted())
        QApplication::sendEvent(&window, &dropping);
}

void Driver::pressEscape() {
    QTest::keyClick(&window, Qt::Key_Escape);
}

void Driver::comeBack() {
    QWidget terminal;
    terminal.show();
    terminal.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&terminal);
    window.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&window);
}

bool Driver::showsNow(const QString& words) const {
    return textsOf(window).contains(words);
}

bool Driver::shows(const QString& words) const {
    const bool isShown = QTest::qWaitFor([&] { return showsNow(words); }, patience);
    if (!isShown)
        qInfo("The window shows:\n%s", qPrintable(textsOf(window)));
    return isShown;
}

QString Driver::flawsOf(const QString& screen) {
    QStringList flaws;
    for (const QSize size : {window.minimumSize(), screenRoom}) {
        window.resize(size);
        QTest::qWait(10);
        std::ignore =
            QTest::qWaitFor([this] { return flawsIn(window).isEmpty(); }, 2000); // Layouts settle level by level.
        flaws << flawsIn(window);
    }
    for (const bool dark : shotFolder.isEmpty() ? std::vector<bool>() : std::vector{true, false}) {
        WindowTest::theme->prefer(dark);
        QTest::qWait(30);
        window.grab().save(core::phrase("%1/%2%3.png", shotFolder, screen, dark ? "-dark" : ""));
    }
    flaws.removeDuplicates();
    return flaws.join("; ");
}

void WindowTest::cleanup() {
    m_lab.reset();
    loadTranslations("en");
}

AsResearcher::AsResearcher(Lab& lab) {
    lab.actAsResearcher();
    qputenv("HOME", "/home/researcher");
    setIdentity(4242);
}

AsResearcher::~AsResearcher() {
    setIdentity(0);
}

std::map<std::string, std::function<std::unique_ptr<QObject>()>>& testGroups() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> groups;
    return groups;
}

} // namespace test

/// usage: window-tests GROUP [QtTest's arguments]
int main(int count, char** arguments) {
    if (count < 2 || !test::testGroups().contains(arguments[1])) {
        std::puts("Name a group of tests, as tests/CMakeLists.txt does.");
        return 2;
    }
    if (const auto refusal = test::Sandbox::prepare()) {
        std::printf("skipped: %s\n", refusal->c_str());
        return 77;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // That platform warns at every layout.
    const QApplication application(count, arguments);
    loadTranslations("en");
    gui::Theme theme;
    test::WindowTest::theme = &theme;
    return QTest::qExec(test::testGroups().at(arguments[1])().get(), count - 1, arguments + 1);
}

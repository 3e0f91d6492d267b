#pragma once

#include "app/gui/main_window.h"
#include "tests/support/lab.h"
#include "tests/support/server.h"

#include <QTest>
#include <QtWidgets>

namespace test {

/// Works the real window as a user does: only through what is visible and enabled, waiting for it if need be. The
/// window is as large as a 1080p screen at 200% lets it be.
class Driver {
public:
    explicit Driver(const core::Servers& servers = {});

    /// `within` is a text that the card around it must show.
    template <class Widget = QWidget>
    Widget* find(const char* name, const QString& within = {}) {
        return qobject_cast<Widget*>(waitForWidget(name, within));
    }
    /// Whether it is on screen this moment, enabled or not.
    bool has(const char* name) const;

    bool click(const char* name, const QString& within = {});
    /// From Status on a machine that has nothing yet, into the wizard.
    bool startWizard() { return click("mainButton") && click("onlyCudnn"); }
    /// Clicks a button that opens a file dialog, and answers that.
    bool choose(const char* name, const Path& path);
    /// Picks an entry of a button's menu, and answers the file dialog that it opens, if it opens one.
    bool pick(const char* name, int entry, const Path& path = {});
    void drop(const Path& path);
    void pressEscape();
    /// As when the user comes back from a terminal.
    void comeBack();

    bool shows(const QString& words) const;
    bool showsNow(const QString& words) const;
    /// What every screen is held to. With CUDNN_SETUP_SHOTS set, the screen is also saved there.
    QString flawsOf(const QString& screen);

    gui::MainWindow window;
    int clicks = 0;

private:
    QWidget* waitForWidget(const char* name, const QString& within);
};

/// Gives each test a machine of its own.
class WindowTest : public QObject {
    Q_OBJECT
public:
    static inline gui::Theme* theme = nullptr;

protected:
    std::optional<Lab> m_lab;

private Q_SLOTS:
    void init() { m_lab.emplace(); }
    void cleanup();
};

/// While it lives, this thread and all that it starts are the ordinary user's, who has no way to become root.
class AsResearcher {
public:
    explicit AsResearcher(Lab& lab);
    AsResearcher(const AsResearcher&) = delete;
    AsResearcher& operator=(const AsResearcher&) = delete;
    ~AsResearcher();
};

/// The groups of tests, each of which is one of CTest's.
std::map<std::string, std::function<std::unique_ptr<QObject>()>>& testGroups();

template <class Group>
bool addGroup(const char* name) {
    return testGroups().emplace(name, [] { return std::make_unique<Group>(); }).second;
}

inline QString clipboard() {
    return QApplication::clipboard()->text();
}

} // namespace test

#define CLICK(...) QVERIFY2(user.click(__VA_ARGS__), #__VA_ARGS__)
#define SEE(words, screen)                                                                                             \
    QVERIFY2(user.shows(words), screen);                                                                               \
    QCOMPARE(user.flawsOf(screen), "")
#define NEEDS_SECOND_USER()                                                                                            \
    if (!Sandbox::hasSecondUser())                                                                                     \
    QSKIP("a second user exists only when real root runs the tests")

#pragma once

#include "app/gui/main_window.h"
#include "tests/support/lab.h"

#include <QTest>
#include <QtWidgets>

namespace test {

/// Works the real window as a user does: only through what is visible and enabled, waiting for it if need be.
class Driver {
public:
    explicit Driver(const core::Servers& servers = {}) : window({}, servers) { window.show(); }

    template <class Widget = QWidget>
    Widget* find(const char* name) {
        Widget* found = nullptr;
        std::ignore = QTest::qWaitFor(
            [&] {
                for (Widget* one : window.findChildren<Widget*>(name))
                    found = found == nullptr && one->isVisible() && one->isEnabled() ? one : found;
                return found != nullptr;
            },
            patience);
        return found;
    }

    bool click(const char* name) {
        auto* button = find<QAbstractButton>(name);
        if (button != nullptr)
            QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
        return button != nullptr;
    }

    bool shows(const QString& words) {
        return QTest::qWaitFor(
            [&] {
                const QList<QLabel*> labels = window.findChildren<QLabel*>();
                return core::anyOf(labels,
                                   [&](const QLabel* one) { return one->isVisible() && one->text().contains(words); });
            },
            patience);
    }

    /// Every screen must fit 1280x720 and name its controls. With CUDNN_SETUP_SHOTS set, it is also saved there.
    QString flawsOf(const char* screen);

    gui::MainWindow window;

private:
    static constexpr int patience = 40'000;
};

} // namespace test

#include "app/gui/watch.h"

#include "core/workflows/desktop.h"

#include <QDBusConnection>
#include <QDBusReply>
#include <QTimer>

namespace gui {

bool Watch::run() {
    const auto breakage = core::newBreakage();
    return breakage && *breakage && notify(**breakage);
}

bool Watch::notify(const QString& text) {
    const QString service = "org.freedesktop.Notifications";
    const QString path = "/org/freedesktop/Notifications";
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, path, service, "ActionInvoked", this, SLOT(actionInvoked(uint)));
    bus.connect({}, path, service, "NotificationClosed", this, SLOT(notificationClosed(uint)));
    QDBusMessage message = QDBusMessage::createMethodCall(service, path, service, "Notify");
    // The body may be read as markup, and holds paths.
    message << "cuDNN Setup" << 0U << "cudnn-setup" << tr("cuDNN has stopped working") << text.toHtmlEscaped()
            << QStringList{"default", tr("Repair"), "repair", tr("Repair")}
            << QVariantMap{{"desktop-entry", "cudnn-setup"}} << -1;
    const QDBusReply<uint> reply = bus.call(message);
    // It is said only once, so with nothing to show a notification the window must.
    if (!reply.isValid())
        return true;
    m_notification = reply.value();
    QTimer::singleShot(std::chrono::minutes(10), &m_waiting, &QEventLoop::quit);
    return m_waiting.exec() == 1;
}

void Watch::actionInvoked(uint notification) {
    if (notification == m_notification)
        m_waiting.exit(1);
    m_notification = notification == m_notification ? 0 : m_notification; // Its closing follows at once.
}

void Watch::notificationClosed(uint notification) {
    if (notification == m_notification)
        m_waiting.quit();
}

} // namespace gui
